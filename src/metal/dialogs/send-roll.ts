import { type ChoicesInput } from "../commands/roll-inputs";
import { answerCard, helpTest, rollOrder } from "../commands/rolls";
import { type Order, type RollMode } from "../rolling/order";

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
