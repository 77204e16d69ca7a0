import { valueAt, type Data } from "../core/data";
import { VISIBILITIES, type Visibility } from "../secrecy/rules/audience";
import { settings } from "./adapter";

const isV14 = (): boolean => game.release.generation >= 14;

/** The mode chosen under the chat: `gmroll` on v13, `gm` on v14. */
export const chosenMode = (): string | null =>
  settings().get("core", isV14() ? "messageMode" : "rollMode");

export const chosenVisibility = (): Visibility =>
  VISIBILITIES.find((visibility) => chosenMode()?.startsWith(visibility)) ?? "public";

/** Creation options that keep a public card public, whatever mode the tab that posts it has chosen. */
export const publicMessage = (): Data =>
  isV14() ? { messageMode: "public" } : { rollMode: "publicroll" };

/**
 * The fields that put a token on the default level of a scene created with it. v14 draws only the tokens that are on a
 * level.
 */
export function onDefaultLevel(): Data {
  const level = valueAt(Reflect.get(Scene, "metadata"), ["defaultLevelId"]);
  return isV14() && level ? { level } : {};
}
