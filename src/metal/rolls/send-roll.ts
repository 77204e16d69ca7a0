import type { Order, RollMode } from "../rules/rolling/order";
import { answerCard, helpTest, rollOrder } from "./commands";
import type { ChoicesInput } from "./inputs";

export function sendRoll(
  order: Order,
  choices: ChoicesInput,
  mode: RollMode,
  { remember = false } = {},
): Promise<string | null> {
  const input = { order, choices, mode, remember, card: order.card };
  if (order.kind === "answer") return answerCard(input);
  if (order.kind === "help") return helpTest(input);
  return rollOrder(input);
}
