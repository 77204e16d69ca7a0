import * as v from "valibot";
import { addToLedger, ownCombatant } from "../../platform/combat/actions";
import type { CombatantModel } from "../../platform/combat/models";
import { setInitiative } from "../../platform/combat/initiative";
import { defineCommand } from "../../platform/commands/command";
import { booleanInput } from "../../platform/commands/inputs";
import { phrase, refuse } from "../../platform/core/refusal";
import { modelIn } from "../../platform/models/lookup";
import { actionsFrom, mayChooseEngagement } from "../models/engagement";
import { FigurantModel } from "../models/figurant";
import { MetalActor } from "../models/metal-actor";
import { ASPECT_COST } from "../rules/pool";
import { spendEffort } from "./test-steps";

const onCombatant = { combatant: v.string() };

export const setEngagement = defineCommand(
  "metal.setStance",
  { ...onCombatant, field: v.picklist(["skill", "initiativeBonus"]), value: v.string() },
  async (draft, input) => {
    const { combatant } = ownCombatant(draft, input.combatant);
    if (!mayChooseEngagement(draft.sender, combatant)) refuse("gmOnly");
    draft.edit(combatant)[input.field] = input.value;
    if (combatant.combat.isStarted) await setInitiative(draft, combatant);
  },
);

function extraActions(
  combatant: CombatantModel,
  model: MetalActor,
  aspectId: string | undefined,
): { actions: number; cost: number } {
  if (model instanceof FigurantModel)
    return { actions: model.profile.pushedActions - model.profile.actions, cost: 1 };
  const { score } = model.aspects.find(({ id }) => id === aspectId) ?? refuse("aspectGone");
  return { actions: actionsFrom(combatant, score), cost: ASPECT_COST };
}

/** More actions for this passe: a character pays for an aspect, a figurant ticks a box for its high value. */
export const buyActions = defineCommand(
  "metal.moreActions",
  { ...onCombatant, aspect: v.optional(v.string()), fatigue: booleanInput },
  (draft, input) => {
    const { combatant, actor } = ownCombatant(draft, input.combatant);
    const model = modelIn(actor, MetalActor) ?? refuse("wrongKind");
    const { name } = model;
    if (!combatant.combat.isStarted) refuse("notStarted");
    if (combatant.count("bought")) refuse("alreadyBought", { name });
    const { actions, cost } = extraActions(combatant, model, input.aspect);
    if (actions === 0) refuse("noActionGained");
    spendEffort(draft, model, cost, input.fatigue);
    addToLedger(draft, combatant, "bought", actions);
    draft.noticeSpeaker = actor;
    if (!actor.hasPlayerOwner) draft.noticeVisibility = "gm";
    draft.notice(phrase("BM.Notice.actionsBought", { name, actions }));
  },
);

export const setFlight = defineCommand(
  "metal.flee",
  { ...onCombatant, flees: booleanInput },
  (draft, input) => {
    const { actor } = ownCombatant(draft, input.combatant);
    const model = modelIn(actor, MetalActor) ?? refuse("wrongKind");
    if (input.flees === (model.state === "fled")) return;
    if (input.flees && model.isOut) refuse("cannotAct", { name: model.name });
    draft.edit(model).state = input.flees ? "fled" : "standing";
  },
);
