/* Counting coins, and moving coins and things from one actor to another. */
import * as v from "valibot";
import { isData } from "../../platform/core/data";
import { checkWhole, parseWhole } from "../../platform/core/numbers";
import { phrase, refuse, type Phrase } from "../../platform/core/refusal";
import { defineCommand } from "../../platform/engine/commands/command";
import type { CommandDraft } from "../../platform/engine/commands/command-draft";
import { wholeInput } from "../../platform/engine/commands/inputs";
import { ownerOf } from "../../platform/engine/commands/senders";
import { dataOf } from "../../platform/foundry/adapter";
import { t } from "../../platform/foundry/i18n";
import { ItemModel } from "../../platform/models/base";
import { findModel, itemsOf, nextItemSort, requireModel } from "../../platform/models/lookup";
import { nameOf } from "../../platform/secrecy/knowledge";
import { MetalActor } from "../actors/metal-actor";
import {
  BelongingModel,
  ChestModel,
  coinName,
  COINS,
  COMMON_CHEST_ID,
  isThing,
  MAX_COINS,
  MAX_QUANTITY,
  requirePurse,
  type Coin,
  type PurseHolder,
} from "./model";

const hasSign = (typed: string): boolean => !/^\s*\p{Nd}/u.test(typed);

function addCoins(draft: CommandDraft, holder: PurseHolder, coin: Coin, added: number): void {
  const { purse } = draft.edit(holder);
  const what = coinName(coin);
  if (purse[coin] + added < 0)
    refuse("tooFewHeld", { name: nameOf(holder.parent), what, held: purse[coin] });
  purse[coin] = checkWhole(what, purse[coin] + added, 0, MAX_COINS);
}

/** A number with a sign is added to the purse; any other replaces what it holds. */
function count(
  draft: CommandDraft,
  { actor, coin, typed }: { actor: string; coin: Coin; typed: string },
): void {
  const holder = requirePurse(actor);
  const number = parseWhole(coinName(coin), typed, -MAX_COINS, MAX_COINS);
  addCoins(draft, holder, coin, hasSign(typed) ? number : number - holder.purse[coin]);
}

/** Checks who gives to whom, and says so. */
function noteGift(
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

function moveCoins(
  draft: CommandDraft,
  { actor, to, coin, quantity }: { actor: string; to: string; coin: Coin; quantity: number },
): void {
  const giver = requirePurse(actor);
  const taker = requirePurse(to);
  noteGift(draft, giver.parent, taker.parent, { what: coinName(coin), quantity });
  addCoins(draft, giver, coin, -quantity);
  addCoins(draft, taker, coin, quantity);
}

/** Creates on `taker` an item like this one, with the fields in `changed` replaced. */
function copyTo(draft: CommandDraft, item: Item, taker: Actor, changed: object): void {
  const data = dataOf(item);
  const system = { ...(isData(data.system) ? data.system : {}), ...changed };
  draft.create("Item", { ...data, system, sort: nextItemSort(taker) }, taker);
}

/** Gives `taker` some of a belonging, on a stack of the same name and notes if they have one. */
function addBelonging(
  draft: CommandDraft,
  { parent: item, notes }: BelongingModel,
  taker: Actor,
  quantity: number,
): void {
  const stack = itemsOf(taker, BelongingModel).find(
    (held) => held.parent.name === item.name && held.notes === notes,
  );
  if (!stack) return copyTo(draft, item, taker, { quantity });
  draft.edit(stack).quantity = checkWhole(item.name, stack.quantity + quantity, 0, MAX_QUANTITY);
}

function moveItem(
  draft: CommandDraft,
  input: { item: string; to: string; quantity: number },
): void {
  const { to, quantity } = input;
  const model = requireModel(input.item, ItemModel);
  const item = model.parent;
  const giver = item.parent;
  if (!giver || !isThing(item)) refuse("notAThing", { name: item.name });
  const taker = (findModel(to, ChestModel) ?? requireModel(to, MetalActor)).parent;
  noteGift(draft, giver, taker, { what: item.name, quantity });

  const isStack = model instanceof BelongingModel;
  const held = isStack ? model.quantity : 1;
  if (quantity > held) refuse("tooFewHeld", { name: nameOf(giver), what: item.name, held });
  if (isStack) addBelonging(draft, model, taker, quantity);
  else copyTo(draft, item, taker, { equipped: false });
  if (isStack && quantity < held) draft.edit(model).quantity = held - quantity;
  else draft.delete(item);
}

/** Creates the party's chest. Every player owns it, so that they can fill it and empty it with no GM there. */
function createCommonChest(draft: CommandDraft): void {
  if (game.actors.has(COMMON_CHEST_ID)) return;
  const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER };
  const data = { type: "chest", name: t("BM.Belongings.commonChest"), ownership };
  draft.create("Actor", data, undefined, COMMON_CHEST_ID);
}

export const countCoins = defineCommand(
  "metal.countCoins",
  {
    by: ownerOf("actor"),
    direct: ({ value }) => !hasSign(value),
    input: { actor: v.string(), key: v.picklist(COINS), value: v.string() },
  },
  (draft, { actor, key, value }) => count(draft, { actor, coin: key, typed: value }),
);

export const giveCoins = defineCommand(
  "metal.giveCoins",
  {
    by: ownerOf("actor"),
    input: {
      actor: v.string(),
      to: v.string(),
      coin: v.picklist(COINS),
      quantity: wholeInput("BM.Belongings.quantity", 1, MAX_COINS),
    },
  },
  (draft, input) => moveCoins(draft, input),
);

export const giveItem = defineCommand(
  "metal.giveItem",
  {
    by: ownerOf("item"),
    input: {
      item: v.string(),
      to: v.string(),
      quantity: v.optional(wholeInput("BM.Belongings.quantity", 1, MAX_QUANTITY), 1),
    },
  },
  (draft, input) => moveItem(draft, input),
);

export const makeCommonChest = defineCommand(
  "metal.makeChest",
  { by: "anyone", input: {} },
  (draft) => createCommonChest(draft),
);
