import { isData, valueAt, type Data } from "../core/data";
import { SYSTEM_ID } from "../core/system";
import { defineSetting } from "../foundry/settings";

/** The format that the whole world has been brought to; 0 until a GM has opened it. */
export const worldFormat = defineSetting<number>("formatVersion", 0, { hidden: true });

export function ownFlags(source: Data): Data {
  const flags = valueAt(source, ["flags", SYSTEM_ID]);
  return isData(flags) ? flags : {};
}

/**
 * The format stamped in the flags of a scene, a token or the no-scene setting, which have no model. Format 1 wrote no
 * stamp.
 */
export const flaggedFormat = ({ format }: Data): number =>
  typeof format === "number" ? format : 1;
