/* The attack buttons of the tracker's current row. */
import * as v from "valibot";
import { CombatantModel } from "../../platform/combat/models";
import { refuse } from "../../platform/core/refusal";
import {
  booleanInput,
  parseInput,
  textInput,
  wholeInput,
} from "../../platform/engine/commands/inputs";
import { chosenVisibility } from "../../platform/foundry/compat";
import { t } from "../../platform/foundry/i18n";
import { findModel, modelIn, requireModel } from "../../platform/models/lookup";
import { askForActors } from "../../platform/targeting/targets";
import { defineControl } from "../../platform/ui/controls";
import { MetalActor } from "../actors/metal-actor";
import { orderEntries } from "../rolls/inputs";
import { readSituation } from "../rolls/situations";
import { startRoll } from "../rolls/start-roll";
import { armId, armOf, likeArm, type Arm } from "../rules/rolling/roller";
import { hasYetToChoose, usualPicks } from "../rules/rolling/usual";
import { attackAsBand } from "./band-commands";
import { promptBandTargets, type ArmedMember } from "./band-form";
import { assignTargets, readyMembers } from "./band-plan";

/** What the button showed: its targets' UUIDs joined by commas, and its cost. */
const asShown = {
  weapon: v.string(),
  targets: textInput,
  effort: v.optional(wholeInput("BM.Counter.effort"), 0),
};

/** The targets that a button showed, less any who have fallen since it was drawn. */
export const standingAmong = (joined: string): string[] =>
  joined.split(",").filter((uuid) => findModel(uuid, MetalActor)?.isOut === false);

export const strikeAsUsual = defineControl(
  "metal.strike",
  { ...asShown, actor: v.string() },
  ({ actor, weapon, effort, targets }) => {
    function strike(aimed: string[]): Promise<string | null> {
      const order = parseInput(orderEntries, { kind: "attack", actor, weapon, targets: aimed });
      const situation = readSituation(order);
      return startRoll(order, usualPicks(situation, effort), !hasYetToChoose(situation));
    }
    const standing = standingAmong(targets);
    if (standing.length > 0) return strike(standing);
    return askForActors({ title: t("BM.Pick.foe"), around: actor }, strike);
  },
);

function armedWith(arm: Arm, band: readonly CombatantModel[]): ArmedMember[] {
  return readyMembers(band).flatMap((combatant) => {
    const model = modelIn(combatant.actor, MetalActor);
    const own = model && likeArm(model.roller, arm);
    return own ? { combatant, actor: model.uuid, weapon: armId(own) } : [];
  });
}

/** A band's attack button. It rolls at once if there are targets; with `asks` or no target, it asks who strikes whom. */
export const strikeAsBand = defineControl(
  "metal.bandStrike",
  {
    ...asShown,
    combatant: v.string(),
    holder: v.string(),
    together: booleanInput,
    asks: booleanInput,
  },
  async ({ combatant, holder, weapon, effort, together, asks, ...shown }) => {
    const arm = armOf(requireModel(holder, MetalActor).roller, weapon);
    const leader = requireModel(combatant, CombatantModel);
    const members = armedWith(arm, leader.bandMembers);
    if (members.length === 0) refuse("nobodyStrikes");
    const targets = standingAmong(shown.targets);
    if (asks || targets.length === 0) {
      return promptBandTargets({ leader, members, arm, targets, together, effort });
    }
    const assigned = assignTargets(
      members.map((member) => member.combatant),
      targets,
    );
    const strikers = members.map(({ actor, weapon }, index) => ({
      actor,
      weapon,
      target: assigned[index] ?? "",
    }));
    return attackAsBand({ strikers, together, effort, visibility: chosenVisibility() });
  },
);
