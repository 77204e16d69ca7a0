import { formerTransfers } from "../../platform/engine/transactions/transfers";

/** The gifts of formats 1 and 2, whose cards do not say who gave and who took. */
const GIFTS = ["metal.give", "metal.giveItem", "metal.giveCoins"];

export function registerFormerTransfers(): void {
  for (const command of GIFTS) formerTransfers.add(command);
}
