/* What sheets show of coins and things. */
import { say, sayText, t } from "../../platform/foundry/i18n";
import { ItemModel } from "../../platform/models/base";
import { hasBody, itemsOf } from "../../platform/models/lookup";
import { RESTORED } from "../rules/rolling/power-effects";
import { BelongingModel, coinName, coinsOf, restoredLabel, type PurseHolder } from "./model";

export interface BelongingRow {
  id: string | null;
  uuid: string;
  name: string;
  img: string | null;
  /** Null for a weapon or an armour. */
  quantity: number | null;
  isStack: boolean;
  /** The label of the button that uses one up. Null if there is none to use, or nobody to use it. */
  use: string | null;
}

export interface HoldingsView {
  purse: { coin: string; name: string; amount: number }[];
  belongings: BelongingRow[];
}

function useLabel({ parent: item, quantity, restores, cures }: BelongingModel): string | null {
  if (quantity === 0 || !item.parent || !hasBody(item.parent)) return null;
  const restored = RESTORED.filter((kind) => restores[kind] > 0);
  return [
    t("BM.UseUp.action", { name: item.name }),
    ...restored.map((kind) => say(restoredLabel(kind, restores[kind]))),
    ...(cures ? [t("BM.UseUp.cures", { condition: cures })] : []),
  ].join(" · ");
}

export function belongingRow(model: ItemModel): BelongingRow {
  const { id, uuid, name, img } = model.parent;
  const isStack = model instanceof BelongingModel;
  const use = isStack ? useLabel(model) : null;
  return { id, uuid, name, img, isStack, use, quantity: isStack ? model.quantity : null };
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
