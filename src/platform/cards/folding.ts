/* Which cards this tab shows folded. Nothing of it is stored. */
import { redrawMessage } from "../foundry/adapter";
import { defineSetting } from "../foundry/settings";
import { modelIn } from "../models/lookup";
import { closestTo } from "../ui/dom";
import { CardModel } from "./card-model";
import { messagesInOrder } from "./chat-order";
import { isFolded, type CardStage } from "./rules/folding";

const foldCards = defineSetting<boolean>("foldCards", true, {
  scope: "client",
  requiresReload: true,
});

const choices = new WeakMap<ChatMessage, boolean>();
const withPickedDice = new WeakSet<ChatMessage>();
/** The cards that are open only until a newer one comes. */
const lingering = new Set<ChatMessage>();

const isReadableCard = (message: ChatMessage): boolean =>
  modelIn(message, CardModel)?.isReadableBy(game.user) ?? false;

/** Whether a card stays open: the latest, one with picked dice, or a player's own latest, which they may yet reroll. */
function isAtHand(message: ChatMessage): boolean {
  if (withPickedDice.has(message)) return true;
  const messages = messagesInOrder();
  if (message === messages.findLast(isReadableCard)) return true;
  if (game.user.isGM || !message.isAuthor) return false;
  return message === messages.findLast((each) => each.isAuthor && isReadableCard(each));
}

/** Whether to draw this card folded. */
export function foldsNow({ parent: message }: CardModel, stage: CardStage): boolean {
  const choice = choices.get(message);
  const foldsByItself = foldCards.get();
  const folded = isFolded({ stage, choice, foldsByItself, isAtHand: () => isAtHand(message) });
  if (foldsByItself && stage === "lingering" && choice === undefined && !folded)
    lingering.add(message);
  else lingering.delete(message);
  return folded;
}

/** Folds the cards that a newer one has overtaken. */
export function foldOvertaken(): void {
  for (const message of lingering) {
    const exists = game.messages.has(message.id ?? "");
    if (exists && isAtHand(message)) continue;
    lingering.delete(message);
    if (exists) redrawMessage(message);
  }
}

export function bindFolding(
  message: ChatMessage,
  content: HTMLElement,
  drawAgain: () => Promise<void>,
): void {
  content.addEventListener("click", (event) => {
    if (closestTo(event, "[data-pick]")) withPickedDice.add(message);
    const toggle = closestTo(event, ".bm-fold");
    // The second click of a double click on Apply may land on the line that it has left.
    if (!toggle || event.detail > 1) return;
    choices.set(message, toggle.getAttribute("aria-expanded") === "true");
    void drawAgain();
  });
}
