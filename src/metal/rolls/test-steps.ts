/* Carrying a test out inside a command: paying, rolling, and all that follows. */
import { actionsLeft, addToLedger, spendAction } from "../../platform/combat/actions";
import { nameIn } from "../../platform/core/names";
import { refuse } from "../../platform/core/refusal";
import type { CommandDraft } from "../../platform/engine/commands/command-draft";
import { requireOwner } from "../../platform/engine/commands/senders";
import { findModel, requireModel } from "../../platform/models/lookup";
import { ANY_PLAYER, knowledgeOf } from "../../platform/secrecy/knowledge";
import { FigurantModel } from "../actors/figurant";
import { MetalActor } from "../actors/metal-actor";
import { awaitedDefences, defenceAgainst, forgoDefence } from "../attacks/assessment";
import { setPowersActive } from "../god-weapons/powers/activations";
import { automaticSuccess } from "../rules/pool";
import { fitDice, missingDice, resultOf, splitPool } from "../rules/rolled-test";
import { assembleTest } from "../rules/rolling/assemble";
import { consequencesOf } from "../rules/rolling/consequences";
import {
  testOf,
  undoTargetNamed,
  type Ask,
  type Exchange,
  type Hit,
  type TestData,
} from "../rules/rolling/exchange";
import { kindOf } from "../rules/rolling/exchange-kinds";
import { choicesFor, defaultChoices, type Choices, type RollMode } from "../rules/rolling/order";
import { answersTo, type Roller } from "../rules/rolling/roller";
import { situationOf, type Situation } from "../rules/rolling/situation";
import { hasYetToChoose, usualAfter, usualRoll } from "../rules/rolling/usual";
import type { TestResult } from "../rules/test";
import { autoDefence, autoUsualDefence } from "../settings";
import { noteBlindTreatment } from "../wounds/care";
import { applyConsequence } from "./consequences";
import { TestRoll } from "./dice";
import { cooperationFor, helperPoolsOf, modelOfRoller } from "./situations";
import { followStake } from "./stakes";

/** Pays Effort. Fatigue boxes are ticked only if the player has agreed to it. */
export function spendEffort(
  draft: CommandDraft,
  model: MetalActor,
  cost: number,
  mayTire: boolean,
): void {
  const boxes = model.pay(draft.edit(model), cost);
  if (boxes > 0 && !mayTire) refuse("shortOfEffort", { name: model.name, cost, boxes });
}

/** Assembles a test and spends all that it takes: Effort, an action, a preparation, helpers. */
export function spendForTest(
  draft: CommandDraft,
  situation: Situation,
  choices: Choices,
  help = "",
): TestData {
  const { roller, action } = situation;
  const model = modelOfRoller(situation);
  const { test, split } = assembleTest(situation, choices, helperPoolsOf(roller, help));
  if (split.pool === 0 && !situation.imposed) refuse("emptyPool");

  spendEffort(draft, model, test.paid, choices.fatigue);
  if (action) {
    const entry = spendAction(draft, model.parent, { reaction: action === "reaction" });
    if (entry) test.entries.push(entry);
  }
  for (const helper of situation.helpers) {
    requireOwner(draft.sender, helper.roller.uuid);
    spendForTest(draft, helper, defaultChoices());
  }
  if (choices.prepared) draft.edit(model).preparation = null;
  if (help) draft.edit(cooperationFor(roller, help)).closed = true;
  const usedUp = model.powers.filter(
    (power) => power.kind === "instant" && choices.powers.some((ref) => answersTo(power, ref)),
  );
  setPowersActive(
    draft,
    model,
    usedUp.map(({ activation }) => activation),
    false,
  );
  return test;
}

/** Rolls dice for a test. Players see them only if they may know the roller's pools. */
export async function rollDice(
  draft: CommandDraft,
  test: TestData,
  roll: TestRoll,
): Promise<number[]> {
  const secret = !knowledgeOf(nameIn(test), ANY_PLAYER).traits;
  return (await draft.roll(roll, { roller: test.actor, secret })).faces;
}

/** Rolls the dice that a test lacks, or drops those that it has too many of. */
export async function rollMissingDice(draft: CommandDraft, test: TestData): Promise<TestData> {
  const missing = missingDice(test);
  if (missing === 0) return fitDice(test, []);
  const split = splitPool(test);
  const blood = Math.max(0, split.bloodDice - test.dice.length);
  const roll = test.dice.length === 0 ? TestRoll.against(split) : TestRoll.of(missing, blood);
  const faces = await rollDice(draft, test, roll);
  return fitDice(test, faces);
}

/** Puts a new or corrected test on its card, with its consequences. */
export async function recordTest(
  draft: CommandDraft,
  exchange: Exchange,
  test: TestData,
): Promise<void> {
  const replaced = testOf(exchange, test.id);
  followStake(draft, exchange, () => {
    if (replaced) exchange.tests[exchange.tests.indexOf(replaced)] = test;
    else exchange.tests.push(test);
  });
  if (exchange.withheld) return noteBlindTreatment(draft, test);
  for (const consequence of consequencesOf(test, replaced ? resultOf(replaced) : null)) {
    applyConsequence(draft, consequence, exchange);
  }
  if (test.purpose === "attack") await rollAutomaticDefences(draft, exchange);
}

/** Rolls a test that has been paid for. */
export async function rollTest(
  draft: CommandDraft,
  exchange: Exchange,
  paid: TestData,
  mode: RollMode = "roll",
): Promise<TestResult> {
  const event = { ruleset: "metal", actor: paid.actor, skill: paid.skill || paid.rank };
  draft.requireHookConsent("preTest", event);
  const automatic = mode === "automatic";
  const { pool, threshold } = splitPool(paid);
  if (automatic && !automaticSuccess({ pool, threshold }).possible)
    refuse("noAutomatic", { pool, threshold });
  const test = await rollMissingDice(draft, { ...paid, automatic, rolledAt: game.time.worldTime });
  const result = resultOf(test);
  draft.announce("test", { ...event, success: result.success, qualities: result.qualities });
  await recordTest(draft, exchange, test);
  return result;
}

/** Lets this answer be undone alone, unless the outcome of an opposed test rests on both. */
export function concernOne(draft: CommandDraft, exchange: Exchange, ref: string): void {
  if (kindOf(exchange) !== "opposed") draft.concerns(undoTargetNamed(exchange, ref));
}

interface Answer {
  /** The id of the ask or the hit. */
  id: string;
  situation: Situation;
  choices: Choices;
  mode: RollMode;
  /** The UUID of the cooperation card whose helpers count. */
  help?: string;
}

export async function rollAnswer(
  draft: CommandDraft,
  exchange: Exchange,
  { id, situation, choices, mode, help }: Answer,
): Promise<void> {
  const test = { ...spendForTest(draft, situation, choicesFor(mode, choices), help), id };
  const { combatant } = modelOfRoller(situation);
  if (situation.purpose.kind === "defence" && exchange.projectile && combatant) {
    test.entries.push(addToLedger(draft, combatant, "projectile"));
  }
  await rollTest(draft, exchange, test, mode);
}

/** An actor as the command has left it so far, since a band's blows ask it for one defence after another. */
function rollerSoFar(draft: CommandDraft, model: MetalActor): Roller {
  const { roller, combatant } = model;
  const reserves = model.reservesOf(draft.edit(model));
  if (!roller.conflict || !combatant) return { ...roller, reserves };
  const projectiles = draft
    .appendTo(combatant)
    .ledger.filter(({ kind, round }) => kind === "projectile" && round === combatant.combat.round);
  return { ...roller, reserves, conflict: { ...roller.conflict, projectiles: projectiles.length } };
}

/**
 * Rolls the target's usual defence against a hit or a stunt, for `effort` at most, and returns what that cost. A target who lacks
 * the action that defending costs takes the hit instead.
 */
export async function rollUsualDefence(
  draft: CommandDraft,
  exchange: Exchange,
  hit: Hit | Ask,
  effort: number,
): Promise<number> {
  const target = requireModel(hit.actor, MetalActor);
  const situation = situationOf(rollerSoFar(draft, target), defenceAgainst(exchange));
  if (situation.action && target.combatant && actionsLeft(draft, target.combatant) === 0) {
    forgoDefence(hit);
    return 0;
  }
  const { choices, test } = usualRoll(situation, effort);
  await rollAnswer(draft, exchange, { id: hit.id, situation, choices, mode: "roll" });
  return test.paid;
}

function defendsByItself(target: MetalActor, exchange: Exchange): boolean {
  if (target instanceof FigurantModel) return autoDefence.get();
  return (
    autoUsualDefence.get() && !hasYetToChoose(situationOf(target.roller, defenceAgainst(exchange)))
  );
}

/** Rolls the defence of each target that the settings let defend by itself. These spend no Effort, as nobody saw a cost. */
export async function rollAutomaticDefences(
  draft: CommandDraft,
  exchange: Exchange,
): Promise<void> {
  for (const hit of awaitedDefences(exchange)) {
    const target = findModel(hit.actor, MetalActor);
    if (target && defendsByItself(target, exchange)) {
      draft.rollAutomatically();
      await rollUsualDefence(draft, exchange, hit, 0);
    }
  }
}

/** Stores these choices as the actor's usual ones, which its buttons offer from now on. */
export function rememberChoices(draft: CommandDraft, situation: Situation, choices: Choices): void {
  if (situation.usualId)
    draft.edit(modelOfRoller(situation)).usual = usualAfter(situation, choices);
}
