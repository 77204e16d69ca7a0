/* Carrying a test out inside a command: paying, rolling, and all that follows. */
import { addToLedger, spendAction } from "../../platform/combat/actions";
import type { CommandDraft } from "../../platform/commands/command-draft";
import { parseInput } from "../../platform/commands/inputs";
import { refuse } from "../../platform/core/refusal";
import { findModel } from "../../platform/models/lookup";
import { TestRoll } from "../dice/rolls";
import { FigurantModel } from "../models/figurant";
import type { MetalActor } from "../models/metal-actor";
import { automaticSuccess } from "../rules/pool";
import { handOf, missingDice, refit, resultOf } from "../rules/rolled-test";
import type { TestResult } from "../rules/test";
import { autoDefence } from "../settings";
import { assemble, cooperationFor } from "./assemble";
import type { Play, TestData } from "./card-data";
import { CONSEQUENCES, NO_RESULT, setPowers } from "./consequences";
import { choiceEntries, type Choices } from "./orders";
import { awaitsDefence } from "./play";
import { defence, type Setup } from "./setup";

export const defaultChoices = (): Choices => parseInput(choiceEntries, {});

/** Pays Effort. Fatigue boxes are ticked only if the player has agreed to it. */
export function pay(draft: CommandDraft, model: MetalActor, cost: number, mayTire: boolean): void {
  const boxes = model.pay(draft.edit(model), cost);
  if (boxes && !mayTire) refuse("shortOfEffort", { name: model.name, cost, boxes });
}

/** Assembles a test and spends all that it takes: Effort, an action, a preparation, helpers. */
export function commitTo(draft: CommandDraft, setup: Setup, choices: Choices, help = ""): TestData {
  const { model, action } = setup;
  const { test, hand } = assemble(setup, choices, help);
  if (!hand.pool && !setup.imposed) refuse("emptyPool");
  pay(draft, model, test.paid, choices.fatigue);
  const entry = action && spendAction(draft, model.parent, { reaction: action === "reaction" });
  if (entry) test.entries.push(entry);
  if (choices.prepared) draft.edit(model).preparation = null;
  if (help) draft.edit(cooperationFor(model, help)).closed = true;
  const spent = model.powers.filter(
    ({ id, kind }) => kind === "instant" && choices.powers.includes(id),
  );
  setPowers(
    draft,
    model,
    spent.map(({ id }) => id),
    false,
  );
  return test;
}

/** Rolls the dice that a test lacks, or drops those that it has too many of. */
export async function fill(draft: CommandDraft, test: TestData): Promise<TestData> {
  const missing = missingDice(test);
  const blood = Math.max(0, handOf(test).bloodDice - test.dice.length);
  return refit(test, missing ? (await draft.roll(TestRoll.of(missing, blood))).faces : []);
}

/** Puts a new or corrected test on its card, with its consequences. */
export async function settle(
  draft: CommandDraft,
  play: Play,
  test: TestData,
  before: TestResult,
): Promise<void> {
  const known = play.tests.findIndex(({ id }) => id === test.id);
  play.tests[known < 0 ? play.tests.length : known] = test;
  CONSEQUENCES[test.purpose]?.(draft, test, { before, after: resultOf(test) }, play);
  if (test.purpose === "attack") await defendByThemselves(draft, play);
}

export async function perform(
  draft: CommandDraft,
  play: Play,
  prepared: TestData,
  automatic = false,
): Promise<TestResult> {
  const event = { ruleset: "metal", actor: prepared.actor, skill: prepared.skill || prepared.rank };
  draft.requireHookConsent("preTest", event);
  const { pool, threshold } = handOf(prepared);
  if (automatic && !automaticSuccess({ pool, threshold }).possible)
    refuse("noAutomatic", { pool, threshold });
  const test = await fill(draft, { ...prepared, automatic });
  const result = resultOf(test);
  draft.announce("test", { ...event, success: result.success, qualities: result.qualities });
  await settle(draft, play, test, NO_RESULT);
  return result;
}

/** Answers the ask or the hit with this id. */
export async function respond(
  draft: CommandDraft,
  play: Play,
  id: string,
  setup: Setup,
  choices: Choices,
  automatic = false,
): Promise<void> {
  const test = { ...commitTo(draft, setup, choices), id };
  const { combatant } = setup.model;
  if (setup.purpose === "defence" && play.projectile && combatant)
    test.entries.push(addToLedger(draft, combatant, "projectile"));
  await perform(draft, play, test, automatic);
}

/** Figurants roll their usual defence, or take the hit if it would cost an action that they lack. */
export async function defendByThemselves(draft: CommandDraft, play: Play): Promise<void> {
  for (const hit of play.hits.filter((candidate) => awaitsDefence(play, candidate))) {
    const target = findModel(hit.actor, FigurantModel);
    if (!target || !autoDefence.get()) continue;
    const setup = defence(target, play);
    if (setup.action && target.combatant?.actions.left === 0) hit.undefended = true;
    else await respond(draft, play, hit.id, setup, defaultChoices());
  }
}
