/* Moving a thing from one actor to another. */
import * as v from "valibot";
import { isData, isSame, type Data } from "../core/data";
import { checkWhole } from "../core/numbers";
import { phrase, refuse, type Phrase } from "../core/refusal";
import { defineCommand } from "../engine/commands/command";
import type { CommandDraft } from "../engine/commands/command-draft";
import { wholeInput } from "../engine/commands/inputs";
import { ownerOf } from "../engine/commands/senders";
import { dataOf } from "../foundry/adapter";
import { ActorModel, ItemModel, MAX_QUANTITY, StackModel } from "../models/base";
import { itemsOf, modelIn, nextItemSort, requireModel } from "../models/lookup";
import { rulesets } from "../models/rulesets";
import { nameOf } from "../secrecy/knowledge";

export function requireAccepted(taker: Actor, item: Item): void {
  const fits = rulesets.some(({ actors, items }) => taker.type in actors && item.type in items);
  if (!fits) refuse("otherRuleset", { name: item.name });
  modelIn(taker, ActorModel)?.requirePlaceFor(item);
}

/** Checks who gives to whom, and says so. */
export function noteGift(
  draft: CommandDraft,
  giver: Actor,
  taker: Actor,
  gift: { what: string | Phrase; quantity: number },
): void {
  if (giver === taker) refuse("givenToSelf");
  draft.notice(phrase("BM.Belongings.given", { from: nameOf(giver), to: nameOf(taker), ...gift }), {
    about: [giver, taker],
    tells: "affairs",
  });
}

export const quantityOf = (model: ItemModel): number =>
  model instanceof StackModel ? model.quantity : 1;

/** Creates on `taker` an item like this one, with the fields in `changed` replaced. Returns its UUID. */
export function copyTo(draft: CommandDraft, item: Item, taker: Actor, changed: Data): string {
  const data = dataOf(item);
  const system = { ...(isData(data.system) ? data.system : {}), ...changed };
  return draft.create("Item", { ...data, system, sort: nextItemSort(taker) }, taker);
}

/** Whether two things differ by their number at most, and so make one stack. */
export function stacksWith(a: ItemModel, b: ItemModel): boolean {
  const [first, second] = [a, b].map(({ _source }) => ({ ..._source, quantity: 0, unsaved: null }));
  return a instanceof StackModel && a.parent.name === b.parent.name && isSame(first, second);
}

/** Gives `taker` a thing, on a stack of its like if they have one. Returns the UUID of their item. */
export function receive(
  draft: CommandDraft,
  thing: ItemModel,
  taker: Actor,
  quantity: number,
): string {
  const { parent: item } = thing;
  if (!(thing instanceof StackModel)) return copyTo(draft, item, taker, thing.asGiven());
  const stack = itemsOf(taker, StackModel).find((held) => stacksWith(held, thing));
  if (!stack) return copyTo(draft, item, taker, { quantity });
  draft.edit(stack).quantity = checkWhole(item.name, stack.quantity + quantity, 0, MAX_QUANTITY);
  return stack.parent.uuid;
}

export const giveItem = defineCommand(
  "giveItem",
  {
    by: ownerOf("item"),
    input: {
      item: v.string(),
      to: v.string(),
      quantity: v.optional(wholeInput("BM.Belongings.quantity", 1, MAX_QUANTITY), 1),
    },
  },
  (draft, { quantity, ...input }) => {
    const thing = requireModel(input.item, ItemModel);
    const item = thing.parent;
    const giver = item.parent;
    if (!giver || !thing.isThing) refuse("notAThing", { name: item.name });
    const taker = requireModel(input.to, ActorModel).parent;
    requireAccepted(taker, item);
    noteGift(draft, giver, taker, { what: item.name, quantity });

    const held = quantityOf(thing);
    if (quantity > held) refuse("tooFewHeld", { name: nameOf(giver), what: item.name, held });
    draft.transfer({ from: [item.uuid], to: [receive(draft, thing, taker, quantity)] });
    if (thing instanceof StackModel && quantity < held)
      draft.edit(thing).quantity = held - quantity;
    else draft.delete(item);
  },
);
