import { checkWhole } from "../../platform/core/numbers";
import { phrase, refuse } from "../../platform/core/refusal";
import { findModel } from "../../platform/models/lookup";
import { CharacterModel } from "../models/character";
import { FigurantModel } from "../models/figurant";
import type { Power } from "../models/items";
import { best, type MetalActor } from "../models/metal-actor";
import { SIMPLE_THRESHOLD } from "../rules/counters";
import { aspectsCost, cooperationBonus } from "../rules/pool";
import { handOf, type Hand, type PoolPart, type TestAspect } from "../rules/rolled-test";
import type { Skill } from "../rules/skills";
import { MAIN, type TestData } from "./card-data";
import { CooperationCard } from "./cooperation-card";
import type { Choices } from "./orders";
import type { Setup } from "./setup";

/** A test that is ready to roll. */
export interface Assembled {
  test: TestData;
  hand: Hand;
  /** The Fatigue boxes that paying for it would tick. */
  boxes: number;
}

/** The powers whose bonus dice a test may take: those at work now, unless the dice went to their own roll. */
export const lendingPowers = (model: MetalActor): Power[] =>
  model.powers.filter(
    ({ dice, rolled, kind, active }) => dice > 0 && !rolled && (active || kind === "permanent"),
  );

export const preparedDice = ({ preparation }: MetalActor): number =>
  preparation ? Math.max(0, preparation.dice - preparation.blocked) : 0;

function baseOf(
  { model, stance }: Setup,
  skill: Skill | "",
  choices: Choices,
): Pick<TestData, "base" | "rank"> {
  if (model instanceof CharacterModel)
    return { base: model.skills[skill || refuse("noSkill")], rank: "" };
  if (!(model instanceof FigurantModel)) refuse("wrongKind");
  const rank = choices.rank ?? stance?.rank ?? "standard";
  const [low, high] = model.profile[rank];
  return {
    base: checkWhole(
      phrase("BM.Dialog.dice"),
      choices.dice ?? (stance?.high ? high : low),
      low,
      high,
    ),
    rank,
  };
}

function aspectsOf(model: MetalActor, choices: Choices): TestAspect[] {
  const known = model.aspects;
  return choices.aspects.map(({ id, use }, at) => {
    const { name, score, blood } = known.find((aspect) => aspect.id === id) ?? refuse("aspectGone");
    if (choices.aspects.findIndex((other) => other.id === id) < at) refuse("aspectInUse", { name });
    return { id, name, score, blood, use, spent: false };
  });
}

function preparationPart(model: MetalActor, skill: string, aspects: TestAspect[]): PoolPart {
  const preparation = model.preparation ?? refuse("preparationGone");
  const reused = aspects.find(({ id }) => preparation.aspects.includes(id));
  if (skill && skill === preparation.skill)
    refuse("preparedWith", { name: phrase(`BM.Skill.${skill}`) });
  if (reused) refuse("preparedWith", { name: reused.name });
  return { source: "preparation", dice: preparedDice(model) };
}

export function cooperationFor(model: MetalActor, uuid: string): CooperationCard {
  const card = findModel(uuid, CooperationCard) ?? refuse("cardGone");
  return card.closed || card.cancelled || card.actor !== model.uuid
    ? refuse("cooperationClosed")
    : card;
}

/** Puts a test together from what the situation imposes and what the player picks. Changes nothing. */
export function assemble(setup: Setup, choices: Choices, help = ""): Assembled {
  const { model, fixed, purpose, target, refs } = setup;
  const skill = fixed.skill ? setup.skill : (choices.skill ?? setup.skill);
  const { base, rank } = baseOf(setup, skill, choices);
  const aspects = aspectsOf(model, choices);
  const gifted = model.godWeapons.filter(({ skills }) => skills.some((listed) => listed === skill));
  const helperPools = help ? cooperationFor(model, help).helpers.map(({ pool }) => pool) : [];
  const parts = [
    ...setup.parts,
    { source: "godWeapon", dice: best(gifted.map(({ skillDice }) => skillDice)) },
    ...lendingPowers(model).flatMap(({ id, dice }) =>
      choices.powers.includes(id) ? [{ source: "power", dice }] : [],
    ),
    ...(choices.prepared ? [preparationPart(model, skill, aspects)] : []),
    { source: "help", dice: cooperationBonus({ skill: base, helperPools }) },
    { source: "bonus", dice: choices.bonus },
  ].filter(({ dice }) => dice);

  const test: TestData = {
    ...{
      id: MAIN,
      actor: model.uuid,
      name: model.name,
      skill,
      rank,
      purpose,
      target,
      refs: [...refs],
      entries: [],
    },
    ...{
      base,
      aspects,
      parts,
      blood: choices.blood,
      automatic: false,
      dice: [],
      facilities: 0,
      threshold: SIMPLE_THRESHOLD,
    },
    difficulty: fixed.difficulty ?? choices.difficulty ?? 0,
    risks: choices.risks ?? setup.stance?.risks ?? 0,
    simple: fixed.simple ?? choices.simple ?? false,
    barred: choices.prepared ? [...(model.preparation?.aspects ?? [])] : [],
    paid: setup.cost + aspectsCost(aspects) + (rank === "extra" ? 1 : 0),
  };
  const hand = handOf(test);
  if (hand.pool > 0 && (choices.risks ?? 0) >= hand.pool) refuse("tooManyRisks");

  // The threshold is read after paying.
  const paidUp = model.copy();
  const boxes = model.pay(paidUp, test.paid);
  if (!test.simple) test.threshold = model.thresholdOf(paidUp);
  return { test, hand: { ...hand, threshold: test.threshold }, boxes };
}
