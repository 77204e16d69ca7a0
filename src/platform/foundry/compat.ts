import { isData, valueAt, type Data } from "../core/data";
import { VISIBILITIES, type Visibility } from "../secrecy/rules/audience";
import { settings, sourceOf, type Doc } from "./adapter";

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

/** The id of the level that this tab shows. It is empty on v13, which has none. */
export function viewedLevel(): string {
  const level: unknown = isV14() ? Reflect.get(canvas, "level") : null;
  return isData(level) && typeof level.id === "string" ? level.id : "";
}

/** The data of a new scene, given in v13's shape. In v14 its background and its tokens go on its default level. */
export function sceneOfThisVersion(scene: Data & { tokens: Data[] }): Data {
  const { level } = onDefaultLevel();
  if (!level) return scene;
  const { background, tokens, ...rest } = scene;
  return {
    ...rest,
    levels: [{ _id: level, name: scene.name, background }],
    initialLevel: level,
    tokens: tokens.map((token) => ({ ...token, level })),
  };
}

/** v13's `mode` for a change that adds. */
const ADD_MODE = 2;

/**
 * The path that each change of an Active Effect bears on, and the number that it adds, if that is all it does. v13 keeps
 * them in `changes`, with a numeric `mode`; v14 in `system.changes`, with a `type`.
 */
export function changesOf(effect: Doc): { key: string; added: number | null }[] {
  const changes = valueAt(sourceOf(effect), isV14() ? ["system", "changes"] : ["changes"]);
  return (Array.isArray(changes) ? changes : [])
    .filter(isData)
    .map(({ key, value, mode, type }) => {
      const adds = isV14() ? type === "add" : mode === ADD_MODE;
      return {
        key: String(key),
        added: adds && Number.isFinite(Number(value)) ? Number(value) : null,
      };
    });
}
