/* With the setting on, the leader presses Next once the action of the turn is settled. */
import { CardModel } from "../cards/card-model";
import { recentCards } from "../cards/recent";
import { isLeader } from "../engine/relay/leader";
import { isCommandWrite } from "../engine/store/document-writes";
import { defineSetting } from "../foundry/settings";
import { modelIn, modelsIn } from "../models/lookup";
import { activeMembers, CombatModel, type CombatantModel } from "./models";
import { rulesOf } from "./ruleset";
import { nextTurn } from "./turns";

const autoAdvance = defineSetting<boolean>("autoAdvance", false);

const paidFor = ({ steps }: CardModel, entries: readonly string[]): boolean =>
  steps.some(({ changes }) => entries.some((id) => changes.includes(id)));

function endsTurn(card: CardModel, combat: CombatModel): boolean {
  const band = combat.current?.bandMembers ?? [];
  const spent = band.flatMap(({ spentThisTurn }) => spentThisTurn);
  if (!paidFor(card, spent)) return false;
  const hasYetToAct = ({ spentThisTurn, actions }: CombatantModel): boolean =>
    spentThisTurn.length === 0 && actions.left > 0;
  if (activeMembers(band).some(hasYetToAct)) return false;
  const cardsOfTurn = [card, ...recentCards().filter((each) => paidFor(each, spent))];
  return !cardsOfTurn.some((each) => rulesOf(combat).isWaiting(each));
}

export function advanceWhenSettled(): void {
  Hooks.on("updateChatMessage", (message, _changes, options) => {
    if (!autoAdvance.get() || !isLeader() || !isCommandWrite(options)) return;
    const card = modelIn(message, CardModel);
    if (!card || card.pending || card.cancelled) return;
    for (const combat of modelsIn(game.combats, CombatModel)) {
      if (endsTurn(card, combat))
        void nextTurn({ combat: combat.parent.uuid, turn: combat.turnId });
    }
  });
}
