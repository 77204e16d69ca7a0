/* Takes an action as far as it can go without anyone's decision. */
import { announceDamage } from "../../platform/cards/damage";
import { sum } from "../../platform/core/numbers";
import type { CommandDraft } from "../../platform/engine/commands/command-draft";
import { findModel, requireModel } from "../../platform/models/lookup";
import { D100Roll } from "../dice/rolls";
import { FighterModel } from "../models/fighter";
import { worldOf } from "../models/world";
import { secondChances } from "../rules/actions/luck";
import { replay, spendOnDeclaring } from "../rules/actions/replay";
import { formatFormula } from "../rules/arithmetic/formula";
import { succeeds } from "../rules/arithmetic/rolls";
import { SPENT } from "../rules/attack/spending";
import { testsIn } from "../rules/engine/log";
import type { PendingTest } from "../rules/engine/pending";
import { REOPENABLE, type ActionRecord, type RolledTest, type World } from "../rules/engine/record";
import type { Resolution } from "../rules/engine/resolution";
import type { Rating } from "../rules/fighter/rating";
import { writeChangedFighters, writeFighters } from "./write-back";

const ruleset = "d100";

/** An action as its card stores it. */
export interface StoredAction extends ActionRecord {
  actorName: string;
  targetName: string;
  involved: string[];
  report: string;
}

/** The faces of these dice, in their order. */
export async function rollDice(
  draft: CommandDraft,
  dice: number[],
  { roller = "", secret = false } = {},
): Promise<number[]> {
  const roll = await draft.roll(new foundry.dice.Roll(formatFormula({ dice, bonus: 0 })), {
    roller,
    secret,
  });
  return roll.dice.flatMap(({ results }) => results.map(({ result }) => result));
}

export function applyResolution(
  draft: CommandDraft,
  record: StoredAction,
  resolution: Resolution,
): void {
  for (const wound of resolution.wounds) announceDamage(draft, { ruleset, ...wound });
  writeFighters(draft, resolution);
  record.involved = [...resolution.fighters.keys()];
  record.report = JSON.stringify(resolution.entries);
}

/**
 * Whether a d100 is rolled without waiting. The GM's fighters always are; a player's only if that player has just
 * acted.
 */
const rollsAtOnce = (actor: string, roller: string | null): boolean =>
  actor === roller || !requireModel(actor, FighterModel).parent.hasPlayerOwner;

const skillForHooks = ({ skill, style }: Rating): string => (skill === "other" ? style : skill);

async function rollTest(
  draft: CommandDraft,
  { id, actor, rating, chance }: PendingTest,
): Promise<RolledTest> {
  draft.requireHookConsent("preTest", { ruleset, actor, skill: skillForHooks(rating) });
  const { faces } = await draft.roll(D100Roll.against({ target: chance }), { roller: actor });
  return { ...rating, id, actor, roll: sum(faces) };
}

/** Involves the target, and any bystander that a deflected blow has reached, so that their players can read the card. */
function involveVictims(draft: CommandDraft, { record, harmed }: Resolution): void {
  for (const uuid of [record.target, ...harmed]) {
    const victim = findModel(uuid, FighterModel);
    if (victim) draft.involve(victim.parent);
  }
}

/**
 * Advances an action until it needs a person. It replays the record, rolls whatever the script waits for, adds that to
 * the record and replays again. It stops at a choice, at the d100 of a player other than `roller` (the fighter whose
 * player has just acted), or at the action's end. It then records the circumstances that the script read, and announces
 * each new test to the hooks. `record` is changed in place.
 */
export async function rollMissingDice(
  draft: CommandDraft,
  record: StoredAction,
  roller: string | null,
  world = worldOf({ seed: draft.card?.id ?? draft.id, around: record.actor }),
): Promise<Resolution> {
  const rolledEarlier = new Set(record.tests.map(({ id }) => id));
  let resolution = replay(record, world);
  while (resolution.pending) {
    const { pending } = resolution;
    if (pending.kind === "dice") {
      record.dice.push({
        id: pending.id,
        faces: await rollDice(draft, pending.dice, { roller: record.actor }),
      });
    } else if (pending.kind === "test" && rollsAtOnce(pending.actor, roller)) {
      record.tests.push(await rollTest(draft, pending));
    } else {
      break;
    }
    resolution = replay(record, world);
  }
  record.answers.push(...resolution.newCircumstances);
  involveVictims(draft, resolution);
  for (const test of testsIn(resolution.entries)) {
    const { id, actor, level } = test;
    const skill = skillForHooks(test);
    if (rolledEarlier.has(id)) continue;
    draft.announce("test", { ruleset, actor, skill, level, success: succeeds({ level }) });
  }
  return resolution;
}

/** Like `rollMissingDice`, but also applies the action if it has ended and harms nobody. */
export async function continueAction(
  draft: CommandDraft,
  record: StoredAction,
  roller: string | null,
  world?: World,
): Promise<void> {
  const resolution = await rollMissingDice(draft, record, roller, world);
  if (resolution.pending || resolution.harmed.size > 0) return;
  applyResolution(draft, record, resolution);
  if (secondChances(resolution).length > 0) record.answers.push({ ...REOPENABLE });
}

/**
 * Stores what a newly declared action uses up, unless the action has already been applied, and marks its record
 * `SPENT`. With `asDrafted`, it starts from the fighters as the command has already changed them.
 */
export function spendAtOnce(
  draft: CommandDraft,
  record: StoredAction,
  { asDrafted = false } = {},
): void {
  // A fresh seed keeps these conditions' ids apart from those that the action will make later.
  const world = worldOf({ seed: draft.newId(), draft: asDrafted ? draft : undefined });
  const spent = spendOnDeclaring(record, world);
  if (!spent) return;
  if (record.report === "") writeChangedFighters(draft, spent);
  record.answers.push({ ...SPENT });
}
