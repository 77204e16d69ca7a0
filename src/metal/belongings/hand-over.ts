import { modelIn } from "../../platform/models/lookup";
import { giveItem } from "./commands";
import { promptItemGift } from "./forms";
import { BelongingModel, ChestModel, isThing } from "./model";

/**
 * An ordinary item that is dragged from one actor to another changes hands, as does any thing to or from a chest.
 * Resolves to false for a drop that copies, as Foundry's do.
 */
export async function handOver(item: Item, taker: Actor): Promise<boolean> {
  const giver = item.parent;
  if (!giver || giver === taker || item.pack || !isThing(item)) return false;
  const belonging = modelIn(item, BelongingModel);
  if (!belonging && ![giver, taker].some((actor) => modelIn(actor, ChestModel))) return false;
  if (belonging && belonging.quantity > 1) {
    await promptItemGift(item.uuid, taker);
  } else {
    await giveItem({ item: item.uuid, to: taker.uuid });
  }
  return true;
}
