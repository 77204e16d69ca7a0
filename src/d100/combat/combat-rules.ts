import type { CombatRules } from "../../platform/combat/combat-rules";
import type { CombatantModel, CombatModel } from "../../platform/combat/models";
import { sum } from "../../platform/core/numbers";
import { refuse } from "../../platform/core/refusal";
import { t } from "../../platform/foundry/i18n";
import { modelIn } from "../../platform/models/lookup";
import { effectViews } from "../cards/effect-views";
import { textOf } from "../cards/play-views";
import { rollDice } from "../cards/progress";
import { affect, turnOf } from "../cards/world";
import { FighterModel } from "../models/fighter";
import { barToAct, barToAttack, initiativeTerms } from "../rules/abilities";
import { endRound, endTurn, leaveFight, startRound } from "../rules/clock";
import { has } from "../rules/conditions";
import { actionPoints } from "../rules/fighter";
import { barToWield, FIST, weaponName } from "../rules/weapons";

const modelOf = ({ actor }: CombatantModel): FighterModel =>
  modelIn(actor, FighterModel) ?? refuse("wrongKind");

const actorsOf = ({ combatants }: CombatModel): (Actor | null)[] =>
  combatants.map(({ actor }) => actor);

/** Its conditions, and on its turn all that it can do, so that a fight can be played from the tracker alone. */
function row(combatant: CombatantModel): object {
  const model = modelOf(combatant);
  const fighter = model.asFighter();
  const acts = combatant.isCurrent && model.parent.isOwner && !barToAct(fighter);
  const weapons = acts && !barToAttack(fighter) ? [...fighter.weapons, FIST] : [];
  const offers = weapons
    .filter((weapon) => !barToWield(fighter, weapon))
    .map((weapon) => ({
      act: "attack",
      actor: fighter.id,
      ref: weapon.id,
      label: textOf(weaponName(weapon)),
    }));
  // Once engaged, it has this button beside each foe.
  if (acts && !has(fighter, "engaged", "close"))
    offers.push({ act: "closeIn", actor: fighter.id, ref: "", label: t("BM.D100.Action.closeIn") });
  return {
    listsStatuses: true,
    effects: effectViews(model, fighter, combatant.isCurrent),
    offers,
  };
}

export const combatRules: CombatRules = {
  modes: ["d100"],
  async initiative(draft, combatant) {
    const fighter = modelOf(combatant).asFighter();
    const value = sum([
      ...(await rollDice(draft, [10])),
      ...Object.values(initiativeTerms(fighter)),
    ]);
    // Equal DEX leaves it to chance: a fresh id is as good as a die, and spares the table a second roll.
    const luck = parseInt(draft.newId(), 36) / 36 ** 16;
    return { value, tiebreak: fighter.characteristics.dex + luck };
  },
  actions: (combatant) => actionPoints(modelOf(combatant).asFighter()),
  onTurnEnd: (draft, combatant) => affect(draft, [combatant.actor], endTurn, turnOf(combatant)),
  onRoundEnd: (draft, combat) => affect(draft, actorsOf(combat), endRound),
  onRoundStart: (draft, combat) => affect(draft, actorsOf(combat), startRound),
  onLeave: (draft, _combat, actors) => affect(draft, actors, leaveFight),
  rowPartial: "d100.tracker-row",
  row,
};
