import type { CombatEvents } from "../../platform/combat/ruleset";
import { sum } from "../../platform/core/numbers";
import type { CommandDraft } from "../../platform/engine/commands/command-draft";
import { isUnseen } from "../../platform/secrecy/knowledge";
import type { Concern } from "../../platform/secrecy/notices";
import { rollDice } from "../commands/progress";
import { changeFighters } from "../commands/write-back";
import { currentTurnId } from "../models/world";
import { endRound, endTurn, leaveFight, startRound } from "../rules/engine/clock";
import { initiativeTerms } from "../rules/fighter/rating";
import { fighterOf } from "./fighter-of";

/** The GM signs what the passing of turns does, whoever has pressed Next. */
const concern = (): Concern => ({ for: "everyone" });

/** A random number from 0 to 1, read from a fresh id in base 36, so that the table sees no second roll. */
function randomFraction(draft: CommandDraft): number {
  const id = draft.newId();
  return parseInt(id, 36) / 36 ** id.length;
}

export const events: CombatEvents = {
  async initiative(draft, combatant) {
    const fighter = fighterOf(combatant).asFighter();
    const rolled = sum(await rollDice(draft, [10], { secret: isUnseen(combatant.parent) }));
    return {
      value: rolled + sum(Object.values(initiativeTerms(fighter))),
      // Equal DEX leaves it to chance.
      tiebreak: fighter.characteristics.dex + randomFraction(draft),
    };
  },
  onTurnEnd: (draft, combatant) =>
    changeFighters(draft, [combatant.actor], endTurn, {
      turn: currentTurnId(combatant),
      onlyChanged: true,
      concern,
    }),
  onRoundEnd: (draft, { actors }) =>
    changeFighters(draft, actors, endRound, { onlyChanged: true, concern }),
  onRoundStart: (draft, { actors }) =>
    changeFighters(draft, actors, startRound, { onlyChanged: true, concern }),
  onLeave: (draft, { actors }) => changeFighters(draft, actors, leaveFight, { concern }),
};
