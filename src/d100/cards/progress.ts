import type { CommandDraft } from "../../platform/commands/command-draft";
import { signed, sum } from "../../platform/core/numbers";
import { refuse } from "../../platform/core/refusal";
import { requireModel } from "../../platform/models/lookup";
import { FighterModel } from "../models/fighter";
import { replay } from "../rules/actions";
import { formatFormula } from "../rules/formula";
import type { Play } from "../rules/play";
import { succeeds } from "../rules/rolls";
import type { Run } from "../rules/run";
import { store, worldOf } from "./world";

const ruleset = "d100";

/** A play as its card stores it. */
export type Recorded = Play & { involved: string[]; report: string };

/** The faces of these dice, in their order. */
export async function rollDice(draft: CommandDraft, dice: number[]): Promise<number[]> {
  const roll = await draft.roll(new foundry.dice.Roll(formatFormula({ dice, bonus: 0 })));
  return roll.dice.flatMap(({ results }) => results.map(({ result }) => result));
}

/** Refuses what the rules bar, unless the GM overrules them. */
export function enforce(draft: CommandDraft, bar: string | undefined, overrule: boolean): void {
  if (!bar || (overrule && draft.sender.isGM)) return;
  if (draft.sender.isGM) refuse("d100.overrulable", { reason: { key: `BM.Error.d100.${bar}` } });
  refuse(`d100.${bar}`);
}

export function applyRun(draft: CommandDraft, play: Recorded, run: Run): void {
  for (const wound of run.wounds) {
    const { actor, damage } = wound;
    draft.requireHookConsent("preDamage", { ruleset, actor, damage });
    draft.announce("damage", { ruleset, ...wound });
    draft.scrollingTexts.set(
      actor,
      signed(-sum(run.wounds.map((each) => (each.actor === actor ? each.damage : 0)))),
    );
  }
  store(draft, run);
  play.involved = [...run.fighters.keys()];
  play.report = JSON.stringify(run.lines);
}

/** Players roll their own d100: only `roller` has just asked to. The GM's fighters roll by themselves. */
const rollsNow = (actor: string, roller: string): boolean =>
  actor === roller || !requireModel(actor, FighterModel).parent.hasPlayerOwner;

/** Rolls all that can be rolled, until someone has to decide. */
export async function rollOn(draft: CommandDraft, play: Recorded, roller: string): Promise<Run> {
  const world = worldOf(draft.card?.id ?? draft.id, play.actor);
  const earlier = play.tests.map(({ id }) => id);
  let run = replay(play, world);
  for (let { need } = run; need; { need } = run = replay(play, world)) {
    const { id } = need;
    if (need.kind === "dice") play.dice.push({ id, faces: await rollDice(draft, need.dice) });
    else if (need.kind === "test" && rollsNow(need.actor, roller)) {
      const { actor, rating } = need;
      draft.requireHookConsent("preTest", { ruleset, actor, skill: rating.skill });
      play.tests.push({ ...rating, id, actor, roll: sum(await rollDice(draft, [100])) });
    } else break;
  }
  play.answers.push(...run.facts);
  for (const line of run.lines) {
    if (!("test" in line) || earlier.includes(line.test.id)) continue;
    const { actor, skill, level } = line.test;
    draft.announce("test", { ruleset, actor, skill, level, success: succeeds(line.test) });
  }
  return run;
}

/** The same, and a play that ends with harm to nobody is applied at once. */
export async function progress(draft: CommandDraft, play: Recorded, roller: string): Promise<void> {
  const run = await rollOn(draft, play, roller);
  if (!run.need && !run.harmed.size) applyRun(draft, play, run);
}
