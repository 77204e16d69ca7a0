import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { readJson } from "../../tools/files";
import type { Evening } from "./evening";
import { Run } from "./run";
import { scriptText, type Script } from "./script";
import { playScript } from "./shrink";

const KEPT = "tests/evenings/kept";
/** Real time bounds only an evening that never ends. */
const OPTIONS = { timeout: 1_800_000, tags: ["full"] };
const STEPS = 120;
const SEEDED = ["metal", "d100"];
/** How many more evenings may be played in search of the controls that those have missed. */
const MOST_SEARCHES = 3;

const played = new Map<string, Promise<Evening>>();

function playKept(file: string): Promise<Evening> {
  if (!played.has(file)) played.set(file, playScript(readJson<Script>(`${KEPT}/${file}`)));
  return played.get(file);
}

test.for(readdirSync(KEPT))("the kept script %s breaks no rule", OPTIONS, async (file) => {
  const { steps } = readJson<Script>(`${KEPT}/${file}`);
  const evening = await playKept(file);
  expect(evening.faults).toEqual([]);
  // A fault may have been mended by no longer offering the last step.
  const skipped = steps.slice(0, -1).filter(({ n }) => !evening.steps.some((step) => step.n === n));
  expect(skipped, "These steps are no longer on offer. Bring the script up to date").toEqual([]);
});

test("seeded evenings break no rule, and every control is reached", OPTIONS, async () => {
  const run = new Run("test");
  for (const file of readdirSync(KEPT))
    for (const name of (await playKept(file)).reached) run.reached.add(name);

  for (const ruleset of SEEDED) await run.playEvening(ruleset, STEPS);
  for (let searches = 0; searches < MOST_SEARCHES && run.missed.length > 0; searches++)
    await run.playEvening(run.missed[0].startsWith("d100") ? "d100" : "metal", STEPS);

  const faults = [...run.findings.values()].map(
    ({ name, detail, script }) => `${name}\n${detail}\n${scriptText(script)}`,
  );
  expect(faults, "Save a script in a file, and shrink it: npm run evenings -- --play FILE").toEqual(
    [],
  );
  const advice = `No evening reached these. For each, run "npm run evenings -- --reach NAME" and move its script to ${KEPT}/`;
  expect(run.missed, advice).toEqual([]);
});
