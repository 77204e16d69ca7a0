import * as v from "valibot";
import { addToLedger, ownCombatant } from "../../platform/combat/actions";
import { setInitiative } from "../../platform/combat/initiative";
import { activeMembers, type CombatantModel, type CombatModel } from "../../platform/combat/models";
import { phrase, refuse } from "../../platform/core/refusal";
import { defineCommand } from "../../platform/engine/commands/command";
import type { CommandDraft } from "../../platform/engine/commands/command-draft";
import { booleanInput } from "../../platform/engine/commands/inputs";
import { ownerOf } from "../../platform/engine/commands/senders";
import { modelIn, modelsIn, requireModel } from "../../platform/models/lookup";
import { nameOf } from "../../platform/secrecy/knowledge";
import { FigurantModel } from "../actors/figurant";
import { MetalActor } from "../actors/metal-actor";
import { wordingIn } from "../debates/wording";
import { spendEffort } from "../rolls/test-steps";
import { hasWithdrawn, type State } from "../rules/overrun";
import { ASPECT_COST } from "../rules/pool";
import { ableToPush, actionsFrom, mayChooseEngagement } from "./engagement";

const onCombatant = { combatant: v.string() };

export const setEngagement = defineCommand(
  "metal.setStance",
  {
    by: ownerOf("combatant"),
    input: { ...onCombatant, field: v.picklist(["skill", "initiativeBonus"]), value: v.string() },
  },
  async (draft, input) => {
    const { combatant } = ownCombatant(draft, input.combatant);
    if (!mayChooseEngagement(draft.sender, combatant)) refuse("gmOnly");
    const band = combatant.bandMembers;
    for (const member of band) {
      ownCombatant(draft, member.parent.uuid);
      draft.edit(member)[input.field] = input.value;
    }
    if (combatant.combat.isStarted) await setInitiative(draft, band);
    if (band.length < 2 || !combatant.actor) return;
    draft.notice(phrase("BM.Band.initiativeSet", { name: nameOf(combatant.actor) }), {
      for: "sender",
    });
  },
);

/** Swaps each combatant's skill for the one kept for the other kind of conflict. An initiative that is set stands. */
export function switchEngagements(draft: CommandDraft, combat: CombatModel): void {
  for (const combatant of combat.combatants) {
    const data = draft.edit(combatant);
    [data.skill, data.otherSkill] = [data.otherSkill, data.skill];
    if (!combat.isStarted) data.initiativeBonus = "";
  }
}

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
  {
    by: ownerOf("combatant"),
    input: { ...onCombatant, aspect: v.optional(v.string()), fatigue: booleanInput },
  },
  (draft, input) => {
    const { combatant, actor } = ownCombatant(draft, input.combatant);
    const model = modelIn(actor, MetalActor) ?? refuse("wrongKind");
    const { name } = model;
    if (!combatant.combat.isStarted) refuse("notStarted");
    if (combatant.count("bought")) refuse("alreadyBought", { name });
    const { actions, cost } = extraActions(combatant, model, input.aspect);
    if (actions === 0 || combatant.actions.total === 0) refuse("noActionGained");
    spendEffort(draft, model, cost, input.fatigue);
    addToLedger(draft, combatant, "bought", actions);
    draft.notice(phrase("BM.Notice.actionsBought", { name, actions }), {
      about: [actor],
      tells: "affairs",
    });
  },
);

export const pushBand = defineCommand(
  "metal.pushBand",
  { by: ownerOf("combatant"), input: onCombatant },
  (draft, input) => {
    const { combatant, actor } = ownCombatant(draft, input.combatant);
    if (!combatant.combat.isStarted) refuse("notStarted");
    const members = ableToPush(combatant.bandMembers);
    if (members.length === 0) refuse("noActionGained");
    for (const member of members) {
      const model = requireModel(ownCombatant(draft, member.parent.uuid).actor.uuid, MetalActor);
      const { actions, cost } = extraActions(member, model, undefined);
      spendEffort(draft, model, cost, false);
      addToLedger(draft, member, "bought", actions);
    }
    draft.notice(phrase("BM.Band.pushed", { name: nameOf(actor) }), {
      about: [actor],
      tells: "affairs",
    });
  },
);

/** Whoever withdraws flees a fight, and concedes a debate. */
const withdrawnState = ({ combat }: CombatantModel): State =>
  combat.mode === "social" ? "conceded" : "fled";

export const routBand = defineCommand(
  "metal.routBand",
  { by: ownerOf("combatant"), input: onCombatant },
  (draft, input) => {
    const { combatant } = ownCombatant(draft, input.combatant);
    const standing = activeMembers(combatant.bandMembers);
    const actors = standing.map(({ parent }) => ownCombatant(draft, parent.uuid).actor);
    for (const model of modelsIn(actors, MetalActor))
      draft.edit(model).state = withdrawnState(combatant);
    const { bandLeft } = wordingIn(combatant.combat);
    if (actors[0])
      draft.notice(phrase(bandLeft, { name: nameOf(actors[0]) }), {
        about: actors,
        tells: "event",
      });
  },
);

export const setFlight = defineCommand(
  "metal.flee",
  { by: ownerOf("combatant"), input: { ...onCombatant, flees: booleanInput } },
  (draft, input) => {
    const { combatant, actor } = ownCombatant(draft, input.combatant);
    const model = modelIn(actor, MetalActor) ?? refuse("wrongKind");
    if (input.flees === hasWithdrawn(model.state)) return;
    if (input.flees && model.isOut) refuse("cannotAct", { name: model.name });
    draft.edit(model).state = input.flees ? withdrawnState(combatant) : "standing";
    if (combatant.combat.mode !== "social") return;
    const key = input.flees ? "BM.Debate.conceded" : "BM.Debate.resumed";
    draft.notice(phrase(key, { name: model.name }), { about: [actor], tells: "event" });
  },
);
