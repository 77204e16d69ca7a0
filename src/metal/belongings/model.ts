/* What is owned and can be given: coins, ordinary items, and the chests that hold them. */
import type { Data } from "../../platform/core/data";
import { signed } from "../../platform/core/numbers";
import { phrase, refuse, type Phrase } from "../../platform/core/refusal";
import { uuidOf } from "../../platform/core/uuid";
import { ActorModel, ItemModel, StackModel } from "../../platform/models/base";
import { keyed, text, whole, withFields } from "../../platform/models/fields";
import { modelIn, requireModel } from "../../platform/models/lookup";
import { RESTORED, type Restored } from "../rules/rolling/power-effects";
import { coinNames } from "../settings";

/** The book's money is not known to us: the GM names as many of these as the table uses. */
export const COINS = ["coin1", "coin2", "coin3", "coin4", "coin5", "coin6"] as const;
export type Coin = (typeof COINS)[number];
export type Purse = Record<Coin, number>;

export const MAX_COINS = 999_999_999;

export const purseField = keyed(COINS, () => whole(0, 0, MAX_COINS));

export function coinName(coin: Coin): string | Phrase {
  const number = COINS.indexOf(coin) + 1;
  const unnamed = number === 1 ? phrase("BM.Purse.coins") : phrase("BM.Purse.unnamed", { number });
  return coinNames.get()[coin] || unnamed;
}

/** The coins that have a name, or else the first, and any that this purse still holds. */
export function coinsOf(purse: Purse): Coin[] {
  const named = COINS.filter((coin) => coinNames.get()[coin]);
  const inUse: readonly Coin[] = named.length > 0 ? named : ["coin1"];
  return COINS.filter((coin) => inUse.includes(coin) || purse[coin] > 0);
}

export type PurseHolder = ActorModel & { purse: Purse; readonly _source: { purse: Purse } };

export const hasPurse = (model: ActorModel): model is PurseHolder => "purse" in model;

export const holdsCoins = ({ purse }: PurseHolder): boolean =>
  COINS.some((coin) => purse[coin] > 0);

export function requirePurse(uuid: string): PurseHolder {
  const model = requireModel(uuid, ActorModel);
  return hasPurse(model) ? model : refuse("wrongKind");
}

/** An ordinary item. Using one up may give back Effort or boxes, and end a condition. */
export class BelongingModel extends withFields(StackModel, {
  restores: keyed(RESTORED, () => whole(0, 0, 99)),
  /** The name of the condition that it ends. */
  cures: text(),
}) {}

/** « Effort +2 » or « Fatigue −3 ». */
export const restoredLabel = (kind: Restored, amount: number): Phrase =>
  phrase("BM.UseUp.restored", {
    counter: phrase(`BM.Counter.${kind}`),
    amount: signed(kind === "effort" ? amount : -amount),
  });

/** The id of the party's own chest, so that it is made only once. The GM may create others. */
export const COMMON_CHEST_ID = "commonChest00000";
export const COMMON_CHEST = uuidOf("Actor", COMMON_CHEST_ID);

export class ChestModel extends withFields(ActorModel, { purse: purseField }) {
  get statuses(): string[] {
    return [];
  }

  override get hasBody(): boolean {
    return false;
  }

  get isOut(): boolean {
    return true;
  }

  statusUpdate(): null {
    return null;
  }

  override requirePlaceFor(item: Item): void {
    if (!modelIn(item, ItemModel)?.isThing) refuse("notAThing", { name: item.name });
  }

  defaults(): Data {
    return { "prototypeToken.actorLink": true };
  }
}
