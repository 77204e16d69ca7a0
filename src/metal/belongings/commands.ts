/* Counting coins, and moving them from one actor to another. */
import * as v from "valibot";
import { checkWhole } from "../../platform/core/numbers";
import { refuse } from "../../platform/core/refusal";
import { isChange, quantityAfter } from "../../platform/core/typed-numbers";
import { defineCommand } from "../../platform/engine/commands/command";
import type { CommandDraft } from "../../platform/engine/commands/command-draft";
import { wholeInput } from "../../platform/engine/commands/inputs";
import { ownerOf } from "../../platform/engine/commands/senders";
import { t } from "../../platform/foundry/i18n";
import { noteGift } from "../../platform/giving/command";
import { nameOf } from "../../platform/secrecy/knowledge";
import {
  coinName,
  COINS,
  COMMON_CHEST_ID,
  MAX_COINS,
  requirePurse,
  type Coin,
  type PurseHolder,
} from "./model";

export function addCoins(
  draft: CommandDraft,
  holder: PurseHolder,
  coin: Coin,
  added: number,
): void {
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
  const { purse } = draft.edit(requirePurse(actor));
  purse[coin] = quantityAfter(typed, {
    field: coinName(coin),
    current: purse[coin],
    max: MAX_COINS,
  });
}

function moveCoins(
  draft: CommandDraft,
  { actor, to, coin, quantity }: { actor: string; to: string; coin: Coin; quantity: number },
): void {
  const giver = requirePurse(actor);
  const taker = requirePurse(to);
  noteGift(draft, giver.parent, taker.parent, { what: coinName(coin), quantity });
  draft.transfer({ from: [actor], to: [to] });
  addCoins(draft, giver, coin, -quantity);
  addCoins(draft, taker, coin, quantity);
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
    direct: ({ value }) => !isChange(value),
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

export const makeCommonChest = defineCommand(
  "metal.makeChest",
  { by: "anyone", input: {} },
  (draft) => createCommonChest(draft),
);
