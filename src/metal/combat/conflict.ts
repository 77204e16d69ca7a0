import * as v from "valibot";
import { addToLedger, ownCombatant } from "../../platform/combat/actions";
import type { Initiative } from "../../platform/combat/combat-rules";
import type { CombatantModel } from "../../platform/combat/models";
import { setInitiative } from "../../platform/combat/turns";
import { defineCommand } from "../../platform/commands/command";
import { booleanInput } from "../../platform/commands/inputs";
import { half, sum } from "../../platform/core/numbers";
import { phrase, refuse } from "../../platform/core/refusal";
import { modelIn } from "../../platform/models/lookup";
import { pay } from "../cards/perform";
import { CharacterModel } from "../models/character";
import { FigurantModel } from "../models/figurant";
import { MetalActor, type Term } from "../models/metal-actor";
import { ASPECT_COST } from "../rules/pool";
import { SKILLS, type Skill } from "../rules/skills";

/** The `edge` of a combatant who takes no free aspect or speciality; an empty one stands for the best. */
export const NO_EDGE = "none";
export const SPECIALITY = "speciality";

/** Ties go to characters, whatever their skill. */
const CHARACTER_FIRST = 100;

/** What a combatant fights with. `data` lets a command pass choices that are not stored yet. */
export function stanceOf(
  combatant: CombatantModel,
  data: { skill: string; edge: string } = combatant,
): { skill: Skill | ""; edge: string; level: number; terms: Term[] } {
  const model = modelIn(combatant.actor, MetalActor);
  const social = combatant.combat.mode === "social";
  if (model instanceof FigurantModel) {
    const fits = !social && model.attack.rank !== "standard";
    const edge = data.edge || (fits ? SPECIALITY : NO_EDGE);
    const rank = edge === SPECIALITY ? SPECIALITY : "standard";
    const terms = [
      { source: rank, value: model.profile[rank][0] },
      { source: "dramaticBonus", value: model.dramaticBonus },
    ];
    return { skill: "", edge, level: model.profile.standard[0], terms };
  }
  if (!(model instanceof CharacterModel)) return { skill: "", edge: NO_EDGE, level: 0, terms: [] };
  const skill = SKILLS.find((known) => known === data.skill) ?? model.circumstance(social, null);
  const aspects = model.aspects.filter(({ flaw }) => !flaw).sort((a, b) => b.score - a.score);
  const aspect =
    data.edge === NO_EDGE ? undefined : (aspects.find(({ id }) => id === data.edge) ?? aspects[0]);
  const level = model.skills[skill];
  return {
    skill,
    edge: aspect?.id ?? NO_EDGE,
    level,
    terms: [
      { source: skill, value: level },
      { source: "aspect", value: aspect?.score ?? 0 },
    ],
  };
}

export function initiativeOf(
  combatant: CombatantModel,
  data: { skill: string; edge: string },
): Initiative {
  const { skill, level, terms } = stanceOf(combatant, data);
  return {
    value: sum(terms.map(({ value }) => value)),
    tiebreak: level + (skill ? CHARACTER_FIRST : 0),
  };
}

export const baseActions = (combatant: CombatantModel): number => half(stanceOf(combatant).level);

/** The actions that paying for an aspect of this score adds. */
export const actionsFrom = (combatant: CombatantModel, score: number): number =>
  half(stanceOf(combatant).level + score) - baseActions(combatant);

/** A player chooses until their first turn; the GM, at any time. */
export const mayChoose = (user: User, combatant: CombatantModel): boolean =>
  user.isGM ||
  !combatant.combat.trail.slice(0, -1).some((turn) => turn.combatant === combatant.parent.id);

const onCombatant = { combatant: v.string() };

defineCommand(
  "metal.setStance",
  { ...onCombatant, field: v.picklist(["skill", "edge"]), value: v.string() },
  async (draft, input) => {
    const { combatant } = ownCombatant(draft, input.combatant);
    if (!mayChoose(draft.sender, combatant)) refuse("gmOnly");
    draft.edit(combatant)[input.field] = input.value;
    if (combatant.combat.round) await setInitiative(draft, combatant);
  },
);

/** More actions for this passe: a character pays for an aspect, a figurant ticks a box for its high value. */
defineCommand(
  "metal.moreActions",
  { ...onCombatant, aspect: v.optional(v.string()), fatigue: booleanInput },
  (draft, input) => {
    const { combatant, actor } = ownCombatant(draft, input.combatant);
    const model = modelIn(actor, MetalActor) ?? refuse("wrongKind");
    const { name } = model;
    if (!combatant.combat.round) refuse("notStarted");
    if (combatant.count("bought")) refuse("alreadyBought", { name });
    const figurant = model instanceof FigurantModel ? model.profile : null;
    const score = (): number =>
      model.aspects.find(({ id }) => id === input.aspect)?.score ?? refuse("aspectGone");
    const actions =
      (figurant ? figurant.pushedActions - figurant.actions : actionsFrom(combatant, score())) ||
      refuse("noActionGained");
    pay(draft, model, figurant ? 1 : ASPECT_COST, input.fatigue);
    addToLedger(draft, combatant, "bought", actions);
    draft.noticeSpeaker = actor;
    if (!actor.hasPlayerOwner) draft.noticeVisibility = "gm";
    draft.notice(phrase("BM.Notice.actionsBought", { name, actions }));
  },
  "combatant",
);

defineCommand("metal.flee", onCombatant, (draft, input) => {
  const { actor } = ownCombatant(draft, input.combatant);
  const model = modelIn(actor, MetalActor) ?? refuse("wrongKind");
  if (model.isOut && model.state !== "fled") refuse("cannotAct", { name: model.name });
  draft.edit(model).state = model.state === "fled" ? "standing" : "fled";
});
