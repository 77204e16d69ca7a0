/* The leader looks at each card that a command has just played, to do what nobody has to decide. */
import { afterEachCommand } from "../engine/commands/follow-ups";
import { isLeader } from "../engine/relay/leader";
import type { Step } from "../engine/transactions/plan";
import { findModel, type Class } from "../models/lookup";
import type { CardModel } from "./card-model";
import { afterDice } from "./rolling-dice";

/** Calls `follow` once the command's dice have stopped, unless its step has been undone meanwhile. */
export function onCardPlayed<Card extends CardModel>(
  kind: Class<Card>,
  follow: (card: Card, step: Step) => void,
): void {
  afterEachCommand(({ id, card: uuid }) => {
    const message = findModel(uuid, kind)?.parent;
    if (!message) return;
    void afterDice(message).then(() => {
      const card = findModel(uuid, kind);
      const step = card?.steps.find((each) => each.id === id);
      if (card && step && isLeader()) follow(card, step);
    });
  });
}
