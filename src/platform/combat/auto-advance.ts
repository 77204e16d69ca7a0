/* With the setting on, the leader presses Next once the action of the turn is settled. */
import { CardModel } from "../cards/card-model";
import { onCardPlayed } from "../cards/played";
import { recentCards } from "../cards/recent";
import { defineSetting } from "../foundry/settings";
import { modelsIn } from "../models/lookup";
import { activeMembers, CombatModel, type CombatantModel } from "./models";
import { orderOf } from "./moves";
import { afterTurn } from "./rules/cycle";
import { rulesOf } from "./ruleset";
import { nextTurn } from "./turns";

const autoAdvance = defineSetting<boolean>("autoAdvance", true);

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
  const rules = rulesOf(combat);
  return !cardsOfTurn.some((each) => rules.isWaiting(each) || rules.offersSecondChance(each));
}

/** Someone must end the round, as until then anyone may buy an action. */
const isLastTurn = (combat: CombatModel): boolean =>
  afterTurn(combat.progress, orderOf(combat)) === null;

export function advanceWhenSettled(): void {
  onCardPlayed(CardModel, (card) => {
    if (!autoAdvance.get()) return;
    for (const combat of modelsIn(game.combats, CombatModel)) {
      if (endsTurn(card, combat) && !isLastTurn(combat))
        void nextTurn({ combat: combat.parent.uuid, turn: combat.turnId });
    }
  });
}
