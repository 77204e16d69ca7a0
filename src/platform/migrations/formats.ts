import { isData, valueAt, type Data } from "../core/data";
import { SYSTEM_ID } from "../core/system";
import { defineSetting } from "../foundry/settings";

/** The format that the whole world has been brought to; 0 until a GM has opened it. */
export const worldFormat = defineSetting<number>("formatVersion", 0, { hidden: true });

export function ownFlags(source: Data): Data {
  const flags = valueAt(source, ["flags", SYSTEM_ID]);
  return isData(flags) ? flags : {};
}

/** Scenes, tokens and the no-scene setting have no model: their stamp is a flag, which format 1 did not write. */
export const flaggedFormat = ({ format }: Data): number =>
  typeof format === "number" ? format : 1;
