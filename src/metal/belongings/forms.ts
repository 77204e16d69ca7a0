import * as v from "valibot";
import { checkLimits } from "../../platform/core/limits";
import { refuse } from "../../platform/core/refusal";
import { say, sayText, t } from "../../platform/foundry/i18n";
import { giveItem } from "../../platform/giving/command";
import { promptGift } from "../../platform/giving/forms";
import { ItemModel, type ActorModel } from "../../platform/models/base";
import { modelIn, modelsIn, requireModel, targetedActors } from "../../platform/models/lookup";
import { nameOf } from "../../platform/secrecy/knowledge";
import { defineControl } from "../../platform/ui/controls";
import { prompt, type PromptField } from "../../platform/ui/prompt";
import { party } from "../actors/character";
import { MetalActor } from "../actors/metal-actor";
import { coinNames } from "../settings";
import { giveCoins, makeCommonChest } from "./commands";
import {
  ChestModel,
  coinName,
  COINS,
  coinsOf,
  COMMON_CHEST,
  COMMON_CHEST_ID,
  hasPurse,
  requirePurse,
} from "./model";

function promptCoinNames(): Promise<void> {
  return prompt({
    title: t("BM.Purse.name"),
    hint: t("BM.Purse.nameHint"),
    action: t("BM.Tool.save"),
    fields: COINS.map((coin, at) => ({
      name: coin,
      label: t("BM.Purse.unnamed", { number: at + 1 }),
      value: coinNames.get()[coin] ?? "",
    })),
    submit(values) {
      if (!game.user.isGM) refuse("gmOnly");
      const names = Object.fromEntries(COINS.map((coin) => [coin, String(values[coin]).trim()]));
      for (const name of Object.values(names)) checkLimits("name", name);
      return coinNames.set(names);
    },
  });
}

/** The targets first, then the party, then the chests. The common chest is offered even before it is made. */
function takerField(giver: Actor | null, accepts: (model: ActorModel) => boolean): PromptField {
  const chests = modelsIn(game.actors, ChestModel).filter(({ parent }) => parent.isOwner);
  const friends = party().filter(({ parent }) => parent.hasPlayerOwner || game.user.isGM);
  const takers = [...modelsIn(targetedActors(), MetalActor), ...friends, ...chests]
    .filter((model) => model.parent !== giver && accepts(model))
    .map(({ parent }) => [parent.uuid, say(nameOf(parent))] as const);
  const options = Object.fromEntries(takers);
  if (!game.actors.has(COMMON_CHEST_ID)) options[COMMON_CHEST] = t("BM.Belongings.commonChest");
  // Whoever opens a chest most often takes for themselves.
  const own = modelIn(giver, ChestModel) && game.user.character?.uuid;
  return { name: "to", label: t("BM.Belongings.to"), value: own || takers[0]?.[0], options };
}

/** Calls `give`, after creating the common chest if that is the taker. Resolves to null if it cannot be created. */
export async function giveTo(
  to: string,
  give: (to: string) => Promise<string | null>,
): Promise<string | null> {
  const needsChest = to === COMMON_CHEST && !game.actors.has(COMMON_CHEST_ID);
  return needsChest && !(await makeCommonChest({})) ? null : give(to);
}

function promptCoinGift(actor: string): Promise<void> {
  const giver = requirePurse(actor);
  const coins = coinsOf(giver.purse);
  const options = Object.fromEntries(
    coins.map((coin) => [coin, `${sayText(coinName(coin))} (${giver.purse[coin]})`]),
  );
  const held = coins.find((coin) => giver.purse[coin] > 0);
  return prompt({
    title: t("BM.Purse.give"),
    action: t("BM.Belongings.give"),
    fields: [
      { name: "quantity", label: t("BM.Belongings.quantity"), value: 1 },
      { name: "coin", label: t("BM.Purse.coin"), value: held, options },
      takerField(giver.parent, hasPurse),
    ],
    submit(values) {
      const coin = v.parse(v.picklist(COINS), values.coin);
      const quantity = String(values.quantity);
      return giveTo(String(values.to), (to) => giveCoins({ actor, to, coin, quantity }));
    },
  });
}

/** Asks to whom an item goes, and how many. */
function promptItemGift(item: string): Promise<void> {
  const thing = requireModel(item, ItemModel);
  return promptGift(thing, [takerField(thing.parent.parent, () => true)], (quantity, taker) =>
    giveTo(taker, (to) => giveItem({ item, to, quantity })),
  );
}

export const openCoins = defineControl("metal.openCoins", {}, promptCoinNames);

export const openGiveCoins = defineControl(
  "metal.openGiveCoins",
  { actor: v.string() },
  ({ actor }) => promptCoinGift(actor),
);

export const openGiveItem = defineControl("metal.openGiveItem", { item: v.string() }, ({ item }) =>
  promptItemGift(item),
);
