/* What each kind of order means for a test. The window and the command both start here, so they cannot disagree. */
import type { ActorName } from "../../../platform/core/names";
import { phrase, refuse, type Phrase } from "../../../platform/core/refusal";
import { idOf } from "../../../platform/core/uuid";
import { multiTargetModifier } from "../damage";
import type { Stance } from "../figurant";
import type { State } from "../overrun";
import type { PoolPart } from "../rolled-test";
import { SKILLS, type Skill } from "../skills";
import {
  awaitsSequel,
  hoursLeft,
  sequelDeadline,
  stabilisationModifier,
  type Wound,
} from "../wounds";
import { skillsAsked } from "./asks";
import type { Ask } from "./exchange";
import type { RollMode } from "./order";
import { purposeOf, type Purpose } from "./refs";
import { armId, highest, type Arm, type AttackKind, type Power, type Roller } from "./roller";

export interface Patient {
  uuid: string;
  name: ActorName;
  state: State;
  wounds: readonly Wound[];
}

/** An order, with the plain data of all that it names. */
export type Attempt =
  | { kind: "test" | "help" }
  | { kind: "attack"; arm: Arm; targetCount: number; helpers?: Roller[] }
  | { kind: "stunt"; targets: readonly string[] }
  | { kind: "defence"; against: AttackKind; costsAction: boolean }
  | { kind: "ask"; ask: Ask; secret: boolean }
  | { kind: "power"; power: Power }
  | { kind: "stabilise"; patient: Patient; wound: Wound }
  | { kind: "sequel"; patient: Patient; wound: Wound; now: number }
  | {
      kind: "block";
      opponent: Pick<Roller, "uuid" | "name" | "preparation">;
      preparationId: string;
    };

type AttemptOf<Kind> = Extract<Attempt, { kind: Kind }>;

/** All that is known of a test before the player chooses anything. */
export interface Situation {
  roller: Roller;
  title: Phrase;
  purpose: Purpose;
  /** Empty for a figurant, whose pool needs none. */
  skill: Skill | "";
  /** The skills that `skill` may be changed for, unless it is fixed. */
  skills: readonly Skill[];
  /** What the rules or the GM have settled, and the roller cannot change. */
  fixed: {
    skill?: boolean;
    difficulty?: number;
    simple?: boolean;
    /** The skill or the pool for which helpers have gathered. */
    helpedWith?: { skill: string; rank: string };
  };
  /** A figurant's usual pool and risks for this test. */
  stance: Stance | null;
  /** The id under which the actor's choices for this test are remembered; empty if they are not. */
  usualId: string;
  parts: PoolPart[];
  /** The tests of those who cooperate there and then. */
  helpers: Situation[];
  /** Effort, besides that of aspects. */
  cost: number;
  action: "action" | "reaction" | null;
  /** An imposed test fails on an empty pool, where a chosen one is refused. */
  imposed: boolean;
  /** Whether only the GM will see its dice, so that none can be picked for a reroll. */
  secret: boolean;
  modes: RollMode[];
}

function circumstanceOf({ traits }: Roller, social: boolean): Skill | "" {
  if (traits.kind === "figurant") return "";
  return social ? traits.circumstance.social : traits.circumstance.physical;
}

function plainTest(roller: Roller): Situation {
  return {
    roller,
    title: phrase("BM.Title.plain"),
    purpose: { kind: "plain" },
    skill: circumstanceOf(roller, roller.conflict?.social ?? false),
    skills: SKILLS,
    fixed: {},
    stance: null,
    usualId: "",
    parts: [],
    helpers: [],
    cost: 0,
    action: null,
    imposed: false,
    secret: false,
    modes: ["roll", "automatic", "cooperate"],
  };
}

function attackSkill(roller: Roller, arm: Arm): Skill {
  if (arm.kind === "weapon") return arm.weapon.skill;
  if (arm.kind === "unarmed") return "brawler";
  return circumstanceOf(roller, true) || "orator";
}

const attackStance = ({ traits }: Roller): Stance | null =>
  traits.kind === "figurant" ? traits.attack : null;

/** A character helps with the attacker's skill; a figurant, with the pool that it attacks with. */
function helpInAttack(helper: Roller, skill: Skill): Situation {
  return { ...situationOf(helper, { kind: "help" }), skill, stance: attackStance(helper) };
}

function attack(
  roller: Roller,
  { arm, targetCount, helpers = [] }: AttemptOf<"attack">,
): Partial<Situation> {
  if (targetCount === 0) refuse("noTarget");
  const name = arm.kind === "weapon" ? arm.weapon.name : phrase("BM.Arm.unarmed");
  return {
    title: arm.kind === "social" ? phrase("BM.Debate.attack") : phrase("BM.Title.attack", { name }),
    purpose: { kind: "attack" },
    skill: attackSkill(roller, arm),
    stance: attackStance(roller),
    usualId: idOf(armId(arm)),
    helpers: helpers.map((helper) => helpInAttack(helper, attackSkill(roller, arm))),
    parts: [
      { source: "targets", dice: multiTargetModifier(targetCount) },
      { source: "godWeaponCombat", dice: arm.kind === "weapon" ? arm.weapon.combatDice : 0 },
    ],
    action: "action",
    modes: helpers.length > 0 ? ["roll"] : ["roll", "cooperate"],
  };
}

function stunt(roller: Roller, { targets }: AttemptOf<"stunt">): Partial<Situation> {
  if (targets.length === 0) refuse("noTarget");
  if (targets.length > 1) refuse("oneStuntTarget");
  if (targets.includes(roller.uuid)) refuse("opposesItself");
  return { title: phrase("BM.Stunt.title"), action: "action", modes: ["roll", "cooperate"] };
}

function defence(
  roller: Roller,
  { against, costsAction }: AttemptOf<"defence">,
): Partial<Situation> {
  const inHand = against.social ? [] : roller.godWeapons.filter(({ equipped }) => equipped);
  const earlierProjectiles = against.projectile ? (roller.conflict?.projectiles ?? 0) : 0;
  return {
    title: phrase(against.social ? "BM.Debate.defence" : "BM.Title.defence"),
    purpose: { kind: "defence" },
    skill: circumstanceOf(roller, against.social),
    stance: roller.traits.kind === "figurant" ? roller.traits.defence : null,
    usualId: against.social ? "socialDefence" : "defence",
    parts: [
      { source: "projectiles", dice: -earlierProjectiles },
      { source: "godWeaponCombat", dice: highest(inHand.map(({ combatDice }) => combatDice)) },
    ],
    action: costsAction ? "reaction" : null,
    imposed: true,
    modes: ["roll"],
  };
}

function bestOf({ traits }: Roller, skills: Skill[]): Skill | undefined {
  if (traits.kind === "figurant") return skills[0];
  return skills.toSorted((a, b) => traits.skills[b] - traits.skills[a])[0];
}

function askedTest(roller: Roller, { ask, secret }: AttemptOf<"ask">): Partial<Situation> {
  const { difficulty, simple } = ask;
  const purpose = purposeOf(ask);
  const skills = skillsAsked(ask);
  const modes: RollMode[] = ["roll"];
  if (purpose.kind === "plain" && !ask.mustRoll) modes.push("automatic");
  if (purpose.kind === "plain" && !ask.alone) modes.push("cooperate");
  return {
    purpose,
    secret,
    skill: bestOf(roller, skills) ?? plainTest(roller).skill,
    skills: skills.length > 1 ? skills : SKILLS,
    fixed: { skill: skills.length === 1, difficulty, simple },
    imposed: true,
    modes,
  };
}

function powerTest(power: Power): Partial<Situation> {
  const { name, kind, skill, dice, effort } = power;
  if (power.active) refuse(kind === "maintained" ? "alreadyMaintained" : "alreadyReady", { name });
  if (power.usesLeft === 0) refuse("noUseLeft", { name });
  return {
    title: phrase("BM.Title.power", { name }),
    // `triggerPower` fills in the activation, which does not exist until then.
    purpose: { kind: "power", activations: [] },
    skill,
    fixed: { skill: true },
    parts: [{ source: "power", dice }],
    cost: effort,
    action: kind === "permanent" ? null : "action",
    modes: ["roll"],
  };
}

function care(kind: "stabilise" | "sequel", patient: Patient, wound: Wound): Partial<Situation> {
  if (patient.state === "dead") refuse("patientDead", { name: patient.name });
  return {
    purpose: { kind, patient: patient.uuid, woundId: wound.id },
    title: phrase(`BM.Title.${kind}`, { name: patient.name }),
    skill: "physician",
    fixed: { skill: true },
  };
}

function stabilisation({ patient, wound }: AttemptOf<"stabilise">): Partial<Situation> {
  const treatment = care("stabilise", patient, wound);
  if (!hoursLeft(wound)) refuse("alreadyStable");
  return {
    ...treatment,

    parts: [{ source: "wound", dice: stabilisationModifier(wound.overrun) }],
    modes: ["roll", "persist", "automatic", "cooperate"],
  };
}

function sequelCare({ patient, wound, now }: AttemptOf<"sequel">): Partial<Situation> {
  const treatment = care("sequel", patient, wound);
  if (now > sequelDeadline(wound)) refuse("tooLateForSequel");
  if (!awaitsSequel(wound)) refuse("sequelSettled");
  if (wound.treated) refuse("sequelTreated");
  return treatment;
}

function block(
  roller: Roller,
  { opponent, preparationId }: AttemptOf<"block">,
): Partial<Situation> {
  if (opponent.uuid === roller.uuid) refuse("ownPreparation");
  if (opponent.preparation?.id !== preparationId) refuse("preparationGone");
  return {
    title: phrase("BM.Title.block", { name: opponent.name }),
    purpose: { kind: "block", opponent: opponent.uuid, preparationId },
    action: "reaction",
    modes: ["roll"],
  };
}

/** How an attempt differs from a plain test. */
function particularsOf(roller: Roller, attempt: Attempt): Partial<Situation> {
  switch (attempt.kind) {
    case "test":
      return { modes: ["roll", "automatic", "prepare", "cooperate"] };
    case "help":
      return { title: phrase("BM.Title.help"), action: "action", modes: ["roll"] };
    case "attack":
      return attack(roller, attempt);
    case "stunt":
      return stunt(roller, attempt);
    case "defence":
      return defence(roller, attempt);
    case "ask":
      return askedTest(roller, attempt);
    case "power":
      return powerTest(attempt.power);
    case "stabilise":
      return stabilisation(attempt);
    case "sequel":
      return sequelCare(attempt);
    case "block":
      return block(roller, attempt);
  }
}

/** Refuses an attempt that the rules forbid. `helped` says that helpers have already gathered for it. */
export function situationOf(roller: Roller, attempt: Attempt, helped = false): Situation {
  const situation = { ...plainTest(roller), ...particularsOf(roller, attempt) };
  const fighting = roller.conflict !== null;
  const cannotAct = roller.isHelpless || (fighting && situation.action !== null && roller.isOut);
  if (cannotAct && !situation.imposed) refuse("cannotAct", { name: roller.name });

  const ruledOut: RollMode[] = [];
  if (fighting) ruledOut.push("automatic", "persist");
  if (helped) ruledOut.push("cooperate", "prepare");
  return { ...situation, modes: situation.modes.filter((mode) => !ruledOut.includes(mode)) };
}
