/* What each kind of order means for a test. The dialog and the command both start here, so they cannot disagree. */
import { phrase, refuse, type Phrase } from "../../platform/core/refusal";
import { findModel, requireModel } from "../../platform/models/lookup";
import { CharacterModel } from "../models/character";
import { FigurantModel } from "../models/figurant";
import { GodWeaponModel, type Power, type WeaponModel } from "../models/items";
import { best, MetalActor } from "../models/metal-actor";
import { multiTargetModifier } from "../rules/damage";
import type { PoolPart } from "../rules/rolled-test";
import { SKILLS, type Skill } from "../rules/skills";
import {
  awaitsSequel,
  hoursLeft,
  sequelDeadline,
  stabilisationModifier,
  type Wound,
} from "../rules/wounds";
import { defenceCostsAction } from "../settings";
import type { Play, Purpose } from "./card-data";
import type { Mode, Order } from "./orders";
import { awaitsDefence, testOf } from "./play";
import { PlayCard } from "./play-card";

export interface Setup {
  model: MetalActor;
  title: Phrase;
  purpose: Purpose;
  target: string;
  refs: string[];
  skill: Skill | "";
  /** What the rules or the GM have settled, and the roller cannot change. */
  fixed: { skill?: boolean; difficulty?: number; simple?: boolean };
  /** A figurant's usual way to do it. */
  stance: FigurantModel["attack"] | null;
  parts: PoolPart[];
  /** Effort, besides that of aspects. */
  cost: number;
  action: "action" | "reaction" | null;
  /** An imposed test fails on an empty pool, where a chosen one is refused. */
  imposed: boolean;
  modes: Mode[];
}

function plain(model: MetalActor, given: Partial<Setup>): Setup {
  const skill = model instanceof CharacterModel ? model.circumstance(model.inSocialConflict) : "";
  const blank = {
    target: "",
    refs: [],
    fixed: {},
    stance: null,
    parts: [],
    cost: 0,
    action: null,
    imposed: false,
  };
  return {
    model,
    title: phrase("BM.Title.plain"),
    purpose: "plain",
    skill,
    modes: ["roll", "automatic", "cooperate"],
    ...blank,
    ...given,
  };
}

/** What an attack is made with. */
export function armOf(
  model: MetalActor,
  id: string,
): { weapon: WeaponModel | null; social: boolean; menace: number; name: string | Phrase } {
  if (id === "social" || id === "unarmed") {
    return {
      weapon: null,
      social: id === "social",
      menace: model[id].menace,
      name: phrase(`BM.Arm.${id}`),
    };
  }
  const weapon =
    model.weapons.find(({ parent }) => parent.uuid === id) ??
    refuse("weaponGone", { name: model.name });
  return { weapon, social: false, menace: weapon.menace, name: weapon.parent.name };
}

export const targetsOf = (order: Order): MetalActor[] =>
  [...new Set(order.targets)].map((uuid) => requireModel(uuid, MetalActor));

function attack(model: MetalActor, order: Order): Setup {
  const { weapon, social, name } = armOf(model, order.weapon);
  const targets = targetsOf(order).length || refuse("noTarget");
  const bare = !social
    ? "brawler"
    : model instanceof CharacterModel
      ? model.circumstance(true)
      : "orator";
  return plain(model, {
    title: phrase("BM.Title.attack", { name }),
    purpose: "attack",
    skill: weapon?.skill ?? bare,
    stance: model instanceof FigurantModel ? model.attack : null,
    parts: [
      { source: "targets", dice: multiTargetModifier(targets) },
      { source: "godWeaponCombat", dice: weapon instanceof GodWeaponModel ? weapon.combatDice : 0 },
    ],
    action: "action",
    modes: ["roll", "cooperate"],
  });
}

export function defence(
  model: MetalActor,
  { social, projectile }: Pick<Play, "social" | "projectile">,
): Setup {
  const inHand = social ? [] : model.godWeapons.filter(({ equipped }) => equipped);
  return plain(model, {
    title: phrase("BM.Title.defence"),
    purpose: "defence",
    skill: model instanceof CharacterModel ? model.circumstance(social) : "",
    stance: model instanceof FigurantModel ? model.defence : null,
    parts: [
      {
        source: "projectiles",
        dice: projectile ? -(model.combatant?.count("projectile") ?? 0) : 0,
      },
      { source: "godWeaponCombat", dice: best(inHand.map(({ combatDice }) => combatDice)) },
    ],
    action: defenceCostsAction.get() ? "reaction" : null,
    imposed: true,
    modes: ["roll"],
  });
}

export function powerOf(model: MetalActor, id: string): Power & { weapon: GodWeaponModel } {
  return model.powers.find((power) => power.id === id) ?? refuse("powerGone", { name: model.name });
}

function power(model: MetalActor, { ref }: Order): Setup {
  const { name, kind, active, skill, dice, effort } = powerOf(model, ref);
  if (kind === "maintained" && active) refuse("alreadyMaintained", { name });
  return plain(model, {
    title: phrase("BM.Title.power", { name }),
    purpose: "power",
    refs: [ref],
    skill,
    fixed: { skill: true },
    parts: [{ source: "power", dice }],
    cost: effort,
    action: kind === "permanent" ? null : "action",
    modes: ["roll"],
  });
}

export function woundOf(patient: { wounds: Wound[] }, id: string): Wound {
  return patient.wounds.find((wound) => wound.id === id) ?? refuse("woundGone");
}

function care(model: MetalActor, { kind, targets: [target = ""], ref }: Order): Setup {
  const patient = requireModel(target, CharacterModel);
  const wound = woundOf(patient, ref);
  const shared = {
    target,
    refs: [ref],
    skill: "physician",
    fixed: { skill: true },
  } satisfies Partial<Setup>;
  if (patient.state === "dead") refuse("patientDead", { name: patient.name });
  if (kind === "sequel") {
    if (game.time.worldTime > sequelDeadline(wound)) refuse("tooLateForSequel");
    if (!awaitsSequel(wound)) refuse("sequelSettled");
    return plain(model, {
      ...shared,
      purpose: kind,
      title: phrase("BM.Title.sequel", { name: patient.name }),
    });
  }
  if (!hoursLeft(wound)) refuse("alreadyStable");
  return plain(model, {
    ...shared,
    purpose: "stabilise",
    title: phrase("BM.Title.stabilise", { name: patient.name }),
    parts: [{ source: "wound", dice: stabilisationModifier(wound.overrun) }],
    modes: ["roll", "persist", "automatic", "cooperate"],
  });
}

function block(model: MetalActor, { targets: [target = ""], ref }: Order): Setup {
  const opponent = requireModel(target, MetalActor);
  if (opponent === model) refuse("ownPreparation");
  if (opponent.preparation?.id !== ref) refuse("preparationGone");
  const title = phrase("BM.Title.block", { name: opponent.name });
  return plain(model, {
    title,
    purpose: "block",
    target,
    refs: [ref],
    action: "reaction",
    modes: ["roll"],
  });
}

/** The ask or the defence that `ref` names on a card. */
export function answer(model: MetalActor, play: Play, ref: string): Setup {
  const hit = play.hits.find(({ id, actor }) => id === ref && actor === model.uuid);
  if (hit) return awaitsDefence(play, hit) ? defence(model, play) : refuse("alreadyAnswered");
  const ask =
    play.asks.find(({ id, actor }) => id === ref && actor === model.uuid) ?? refuse("cardMovedOn");
  if (ask.declined || testOf(play, ref)) refuse("alreadyAnswered");
  const { purpose, refs, difficulty, simple } = ask;
  const skill = SKILLS.find((known) => known === ask.skill);
  const modes: Mode[] = purpose === "plain" ? ["roll", "automatic"] : ["roll"];
  return plain(model, {
    purpose,
    refs,
    ...(skill && { skill }),
    fixed: { skill: Boolean(skill), difficulty, simple },
    imposed: true,
    modes,
  });
}

function kindSetup(model: MetalActor, order: Order): Setup {
  switch (order.kind) {
    case "test":
      return plain(model, { modes: ["roll", "automatic", "prepare", "cooperate"] });
    case "help":
      return plain(model, { title: phrase("BM.Title.help"), action: "action", modes: ["roll"] });
    case "attack":
      return attack(model, order);
    case "power":
      return power(model, order);
    case "block":
      return block(model, order);
    case "answer":
      return answer(model, findModel(order.card, PlayCard) ?? refuse("cardGone"), order.ref);
    default:
      return care(model, order);
  }
}

export function setupOf(order: Order): Setup {
  const model = requireModel(order.actor, MetalActor);
  const setup = kindSetup(model, order);
  const fighting = model.combatant !== null;

  if (!setup.imposed && (model.isHelpless || (fighting && setup.action && model.isOut)))
    refuse("cannotAct", { name: model.name });
  const ruledOut = [
    ...(fighting ? ["automatic", "persist"] : []),
    ...(order.help ? ["cooperate", "prepare"] : []),
  ];
  return { ...setup, modes: setup.modes.filter((mode) => !ruledOut.includes(mode)) };
}
