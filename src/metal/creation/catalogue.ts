/* What the packs offer to a new pair. */
import { SYSTEM_ID } from "../../platform/core/system";
import type { Doc } from "../../platform/foundry/adapter";
import { packLanguage } from "../../platform/packs/names";

const ITEM_TYPES = ["weapon", "armour", "power"];

const isOffered = (entry: object): boolean =>
  "type" in entry && ITEM_TYPES.includes(String(entry.type));

/** The gear and powers of every pack that the user may read, and our example god-weapons. Our own packs serve in one language. */
export async function loadCatalogue(): Promise<Doc[]> {
  const language = packLanguage();
  const examples = `${SYSTEM_ID}.metal-god-weapons-${language}`;
  const isTranslation = (id: string): boolean =>
    id.startsWith(`${SYSTEM_ID}.`) && !id.endsWith(`-${language}`);
  const packs = game.packs.filter(({ collection, documentName, index, visible }) => {
    if (!visible || isTranslation(collection)) return false;
    return collection === examples || (documentName === "Item" && index.some(isOffered));
  });
  const documents: unknown[][] = await Promise.all(packs.map((pack) => pack.getDocuments()));
  return documents
    .flat()
    .filter((each) => each instanceof Item || each instanceof Actor)
    .sort((a, b) => a.name.localeCompare(b.name, game.i18n.lang));
}
