/** Cuts from a script all the steps that its outcome can do without. */
import { Evening } from "./evening";
import type { Script, Step } from "./script";

export type Goal = (evening: Evening) => boolean;

/** Plays a script until its goal is met. The steps that are not on offer are skipped. */
export async function playScript(
  { setting, steps }: Script,
  goal: Goal = () => false,
): Promise<Evening> {
  const evening = await Evening.open(setting);
  for (const step of steps) if ((await evening.replay(step)) && goal(evening)) break;
  await evening.close();
  return evening;
}

/** The steps that set the table, and that leave no trace in any one actor. */
const SCENERY =
  /^(join|leave|start|add all to combat|target|targetCombatant|select|roll mode|toggle setting)$/;

/**
 * The steps that the last one seems to rest on: those of its card or window, and those that wrote the same documents. Each
 * level of `depth` adds what these rest on in turn.
 */
function likelySteps({ steps, traces }: Evening, depth: number): Step[] {
  const needed = new Set([steps.at(-1)]);
  const add = (isNeeded: (step: Step) => boolean) => {
    for (const step of steps.toReversed()) if (isNeeded(step)) needed.add(step);
  };
  const leadsTo = (step: Step) => (later: Step) =>
    later.n > step.n &&
    ((step.in === later.in && !/^(foundry|tracker)$/.test(step.in)) ||
      later.in.split(".")[0] === `card ${step.n}` ||
      traces.get(step).opened.includes(later.in));
  add((step) => [...needed].some(leadsTo(step)));
  for (let level = 0; level < depth; level++) {
    const written = new Set([...needed].flatMap((step) => traces.get(step).wrote));
    add((step) => traces.get(step).wrote.some((id) => written.has(id)));
    add((step) => [...needed].some(leadsTo(step)));
  }
  return steps.filter((step) => needed.has(step) || SCENERY.test(step.do) || step.n < 8);
}

/** Gives the shortest script found in about `seconds` that still meets the goal. */
export async function shrink(script: Script, goal: Goal, seconds: number): Promise<Script> {
  if (seconds === 0) return script;
  const deadline = Date.now() + seconds * 1000;
  let best = await playScript(script, goal);
  if (!goal(best)) return script;

  async function attempt(steps: Step[], setting = best.setting): Promise<boolean> {
    if (Date.now() > deadline) return false;
    const evening = await playScript({ setting, steps }, goal);
    if (goal(evening)) best = evening;
    return goal(evening);
  }

  for (const depth of [0, 1, 2]) if (await attempt(likelySteps(best, depth))) break;
  for (let size = Math.ceil(best.steps.length / 4); ; size = Math.ceil(size / 2)) {
    for (
      let end = best.steps.length - 1;
      end > 0;
      end = Math.min(end - size, best.steps.length - 1)
    )
      await attempt(best.steps.toSpliced(Math.max(0, end - size), Math.min(size, end)));
    if (size === 1) break;
  }
  if (best.setting.lag > 0) await attempt(best.steps, { ...best.setting, lag: 0 });
  return { setting: best.setting, steps: best.steps };
}
