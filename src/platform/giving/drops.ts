/* What dropping an item on a sheet or on a token does. */
import * as v from "valibot";
import { phrase, refuse } from "../core/refusal";
import { createDocument, dataOf, hooks, loadDocument } from "../foundry/adapter";
import { notify, notifyOnRefusal } from "../foundry/i18n";
import { ItemModel } from "../models/base";
import { isItem, modelIn } from "../models/lookup";
import { nameOf } from "../secrecy/knowledge";
import { requireAccepted } from "./command";
import { handOver } from "./forms";

/** A thing that another actor holds changes hands. Any other item that `taker` accepts is left to `copy`. */
export function dropItem<Copy>(
  item: Item,
  taker: Actor,
  copy: () => Promise<Copy>,
): Promise<Copy | null> {
  return notifyOnRefusal(async () => {
    requireAccepted(taker, item);
    const model = modelIn(item, ItemModel);
    const isHeldByAnother = item.parent && item.parent !== taker && !item.pack;
    if (!isHeldByAnother || !model?.isThing) return copy();
    await handOver(model, taker.uuid);
    return null;
  });
}

const canvasDrop = v.object({ type: v.string(), uuid: v.string(), x: v.number(), y: v.number() });

/**
 * Calls `take` when a document of this kind is dropped on a token that the user sees, with its UUID and the token's
 * actor. If that returns true, Foundry and other listeners do nothing more with the drop.
 */
export function onTokenDrop(
  documentName: string,
  take: (uuid: string, actor: Actor) => boolean,
): void {
  hooks().on("dropCanvasData", (_canvas: unknown, data: unknown) => {
    if (!v.is(canvasDrop, data) || data.type !== documentName) return true;
    const token = canvas.tokens?.placeables.findLast(
      ({ visible, actor, bounds }) => visible && actor && bounds.contains(data.x, data.y),
    );
    return !(token?.actor && take(data.uuid, token.actor));
  });
}

/** No sheet is there to show the new item, so a notification does. */
async function copyToToken(item: Item, taker: Actor): Promise<void> {
  const name = nameOf(taker);
  if (!taker.isOwner) refuse("notYours", { name });
  if (await createDocument("Item", dataOf(item), { parent: taker }))
    notify("info", phrase("BM.Belongings.received", { name, what: item.name }));
}

async function dropOnToken(uuid: string, taker: Actor): Promise<void> {
  const dropped = await loadDocument(uuid);
  if (!isItem(dropped) || dropped.parent === taker) return;
  await dropItem(dropped, taker, () => copyToToken(dropped, taker));
}

export function registerItemDrops(): void {
  onTokenDrop("Item", (uuid, taker) => {
    void dropOnToken(uuid, taker);
    return true;
  });
}
