import { messagesInOrder } from "../../platform/cards/chat-order";
import { areOnSameSide } from "../../platform/combat/sides";
import { findModel, modelsIn } from "../../platform/models/lookup";
import { ActionCard } from "../cards/action-card";
import { FighterModel } from "../models/fighter";
import { findAction } from "../rules/actions/table";
import { areEngaged } from "../rules/fighter/state";

/** How many of the latest cards tell who has fought whom: about one fight's worth. */
const CARDS_REMEMBERED = 30;

function haveFought(pair: string[]): boolean {
  const cards = modelsIn(messagesInOrder().slice(-CARDS_REMEMBERED), ActionCard);
  return cards.some(
    ({ action, actor, target }) =>
      findAction(action)?.target === "foe" && pair.includes(actor) && pair.includes(target),
  );
}

/** Whether two fighters are on the same side, and have not lately come to blows. */
export function isAlly(uuid: string, otherUuid: string): boolean {
  const [one, other] = [findModel(uuid, FighterModel), findModel(otherUuid, FighterModel)];
  if (!one || !other || !areOnSameSide(one.parent, other.parent)) return false;
  return !areEngaged(one.asFighter(), other.asFighter()) && !haveFought([uuid, otherUuid]);
}
