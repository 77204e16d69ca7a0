import { SYSTEM_ID } from "../../platform/core/system";
import { stableId } from "../../platform/core/text";

/** The example god-weapons that format 1 shipped as items. As actors, they have kept their packs and their ids. */
const FORMER_ITEMS = ["ember", "knell"].map((key) => stableId(`metal/god-weapons/${key}`));

/** Has Foundry follow a link to one of those items to its actor. */
export function redirectOldLinks(): void {
  for (const language of ["fr", "en"]) {
    const pack = `Compendium.${SYSTEM_ID}.metal-god-weapons-${language}`;
    for (const id of FORMER_ITEMS)
      CONFIG.compendium.uuidRedirects[`${pack}.Item.${id}`] = `${pack}.Actor.${id}`;
  }
}
