import type { EngagementRange } from "../engine/fighter-changes";
import { linePhrase, purposePhrase } from "../engine/log";
import { DECLINE, optionLabel } from "../engine/pending";
import type { Attempt } from "../fighter/rating";
import {
  whyCannotAct,
  whyCannotAttack,
  whyCannotDefend,
  whyCannotStep,
} from "../fighter/restrictions";
import { hasCondition, isOut } from "../fighter/state";
import { weaponName } from "../fighter/weapon";
import { mainWeapon } from "../fighter/wielding";
import { resolveAttack } from "./attack";
import { prevails, rollAction, type ActionContext } from "./context";

const EVADE: Attempt = { skill: "evade", use: "dodge" };

/**
 * Asks the foe how it reacts to the move and plays that, then says whether the move succeeds. A blow stops it only by a
 * grip.
 */
function getsPastFoe(context: ActionContext): boolean {
  const { resolution, fighter, target: foe } = context;
  const weapon = mainWeapon(foe);
  const reaction = resolution.choose(foe, {
    id: "react",
    question: linePhrase("reacts", { name: foe.name }),
    options: [
      {
        value: "oppose",
        label: optionLabel("oppose"),
        restriction: whyCannotAct(foe) ?? whyCannotDefend(foe) ?? whyCannotStep(foe),
        costsActionPoint: true,
        chance: resolution.chance(foe, EVADE),
      },
      {
        value: "strike",
        label: purposePhrase("attack", { weapon: weaponName(weapon) }),
        restriction: whyCannotAttack(foe),
        costsActionPoint: true,
      },
      { value: DECLINE, label: optionLabel("allow") },
    ],
  });
  if (reaction === "oppose")
    return prevails(resolution, rollAction(context, [EVADE]), foe, [EVADE]);
  if (reaction === "strike") {
    const evasion = rollAction(context, [EVADE]);
    resolveAttack(resolution, { fighter: foe, foe: fighter, weapon, grade: "standard", evasion });
    return !hasCondition(fighter, "gripped");
  }
  return true;
}

export function changeRange(context: ActionContext, range: EngagementRange): void {
  const { resolution, fighter, target } = context;
  if (!getsPastFoe(context) || isOut(fighter)) {
    resolution.log("fails", { name: fighter.name });
    return;
  }
  resolution.setRange(fighter, target, range);
  if (range === "engaged") resolution.log("opened", { name: fighter.name });
  if (range === "apart") resolution.log("left", { name: fighter.name });
}
