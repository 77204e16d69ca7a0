import type { CombatantModel, CombatModel, CombatRules } from "../../platform/combat/models";
import type { CommandDraft } from "../../platform/commands/command-draft";
import { sum } from "../../platform/core/numbers";
import { refuse } from "../../platform/core/refusal";
import { modelIn } from "../../platform/models/lookup";
import { rollDice } from "../commands/progress";
import { changeFighters } from "../commands/write-back";
import { FighterModel } from "../models/fighter";
import { currentTurnId } from "../models/world";
import { endRound, endTurn, leaveFight, startRound } from "../rules/engine/clock";
import { actionPoints } from "../rules/fighter/fighter";
import { initiativeTerms } from "../rules/fighter/rating";
import { trackerRowView } from "./tracker-row";

const modelOf = ({ actor }: CombatantModel): FighterModel =>
  modelIn(actor, FighterModel) ?? refuse("wrongKind");

const actorsOf = ({ combatants }: CombatModel): (Actor | null)[] =>
  combatants.map(({ actor }) => actor);

/** From 0 to 1. A fresh id, read in base 36, is as good as a die and spares the table a second roll. */
function randomFraction(draft: CommandDraft): number {
  const id = draft.newId();
  return parseInt(id, 36) / 36 ** id.length;
}

export const combatRules: CombatRules = {
  modes: ["d100"],
  async initiative(draft, combatant) {
    const fighter = modelOf(combatant).asFighter();
    const rolled = sum(await rollDice(draft, [10]));
    return {
      value: rolled + sum(Object.values(initiativeTerms(fighter))),
      // Equal DEX leaves it to chance.
      tiebreak: fighter.characteristics.dex + randomFraction(draft),
    };
  },
  actions: (combatant) => actionPoints(modelOf(combatant).asFighter()),
  onTurnEnd: (draft, combatant) =>
    changeFighters(draft, [combatant.actor], endTurn, currentTurnId(combatant)),
  onRoundEnd: (draft, combat) => changeFighters(draft, actorsOf(combat), endRound),
  onRoundStart: (draft, combat) => changeFighters(draft, actorsOf(combat), startRound),
  onLeave: (draft, _combat, actors) => changeFighters(draft, actors, leaveFight),
  rowPartial: "d100.tracker-row",
  row: (combatant) => trackerRowView(modelOf(combatant), combatant),
};
