import type { CombatantModel } from "../../platform/combat/models";
import type { CombatRules } from "../../platform/combat/rules";
import type { CommandDraft } from "../../platform/commands/command-draft";
import { sum } from "../../platform/core/numbers";
import { refuse } from "../../platform/core/refusal";
import { isUnseen } from "../../platform/foundry/knowledge";
import { modelIn } from "../../platform/models/lookup";
import { ActionCard } from "../cards/action-card";
import { rollDice } from "../commands/progress";
import { changeFighters } from "../commands/write-back";
import { FighterModel } from "../models/fighter";
import { currentTurnId } from "../models/world";
import { endRound, endTurn, leaveFight, startRound } from "../rules/engine/clock";
import { actionPoints } from "../rules/fighter/fighter";
import { initiativeTerms } from "../rules/fighter/rating";
import { isOut } from "../rules/fighter/state";
import { trackerRowView } from "./tracker-row";

const modelOf = ({ actor }: CombatantModel): FighterModel =>
  modelIn(actor, FighterModel) ?? refuse("wrongKind");

/** From 0 to 1. A fresh id, read in base 36, is as good as a die and spares the table a second roll. */
function randomFraction(draft: CommandDraft): number {
  const id = draft.newId();
  return parseInt(id, 36) / 36 ** id.length;
}

export const combatRules: CombatRules = {
  modes: ["d100"],
  async initiative(draft, combatant) {
    const fighter = modelOf(combatant).asFighter();
    const rolled = sum(await rollDice(draft, [10], { secret: isUnseen(combatant.parent) }));
    return {
      value: rolled + sum(Object.values(initiativeTerms(fighter))),
      // Equal DEX leaves it to chance.
      tiebreak: fighter.characteristics.dex + randomFraction(draft),
    };
  },
  actionsPerRound(combatant, draft) {
    const model = modelOf(combatant);
    const fighter = model.asFighter(draft?.edit(model));
    // One who dies as the round ends is not stored as out yet.
    return draft && isOut(fighter) ? 0 : actionPoints(fighter);
  },
  onTurnEnd: (draft, combatant) =>
    changeFighters(draft, [combatant.actor], endTurn, currentTurnId(combatant)),
  onRoundEnd: (draft, { actors }) => changeFighters(draft, actors, endRound),
  onRoundStart: (draft, { actors }) => changeFighters(draft, actors, startRound),
  onLeave: (draft, { actors }) => changeFighters(draft, actors, leaveFight),
  isWaiting: (card) => card instanceof ActionCard && !card.isApplied,
  panelPartial: "d100.tracker-panel",
  panel: () => ({}),
  rowPartial: "d100.tracker-row",
  row: (combatant) => trackerRowView(modelOf(combatant), combatant),
};
