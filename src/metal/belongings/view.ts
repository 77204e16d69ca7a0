/* What sheets show of coins and things. */
import { sayText } from "../../platform/foundry/i18n";
import { ItemModel } from "../../platform/models/base";
import { itemsOf } from "../../platform/models/lookup";
import { BelongingModel, coinName, coinsOf, type PurseHolder } from "./model";

export interface BelongingRow {
  id: string | null;
  uuid: string;
  name: string;
  img: string | null;
  /** Null for a weapon or an armour. */
  quantity: number | null;
  isStack: boolean;
}

export interface HoldingsView {
  purse: { coin: string; name: string; amount: number }[];
  belongings: BelongingRow[];
}

export function belongingRow(model: ItemModel): BelongingRow {
  const { id, uuid, name, img } = model.parent;
  const isStack = model instanceof BelongingModel;
  return { id, uuid, name, img, isStack, quantity: isStack ? model.quantity : null };
}

/** An actor's coins and things. Weapons and armour are listed too, so that they can be given. */
export function holdingsView({ parent, purse }: PurseHolder): HoldingsView {
  return {
    purse: coinsOf(purse).map((coin) => ({
      coin,
      name: sayText(coinName(coin)),
      amount: purse[coin],
    })),
    belongings: itemsOf(parent, ItemModel)
      .filter(({ isThing }) => isThing)
      .map(belongingRow)
      .sort((a, b) => Number(a.isStack) - Number(b.isStack)),
  };
}
