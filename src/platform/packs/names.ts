import { SYSTEM_ID } from "../core/system";

/** The language of the packs that serve a reader. Foundry gives English to those whose language we do not speak. */
export const packLanguage = (): "fr" | "en" => (game.i18n.lang === "fr" ? "fr" : "en");

/** Whether a pack is one of ours for another ruleset or language. Ours are named `<ruleset>-<pack>-<language>`. */
export function isOtherPack(collection: string, ruleset: string): boolean {
  const isOwn =
    collection.startsWith(`${SYSTEM_ID}.${ruleset}-`) && collection.endsWith(`-${packLanguage()}`);
  return collection.startsWith(`${SYSTEM_ID}.`) && !isOwn;
}
