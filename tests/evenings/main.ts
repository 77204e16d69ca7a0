/** `npm run evenings`. */
import { randomBytes } from "node:crypto";
import { parseArgs } from "node:util";
import { buildHeadless } from "../../playground/headless/build";
import { readJson, writeFile } from "../../tools/files";
import type { Evening } from "./evening";
import { Run } from "./run";
import { scriptText, type Script } from "./script";
import { differences, sayDifferences } from "./world";
import { playScript, shrink } from "./shrink";

const FOUND = "build/evenings";

const { values: options } = parseArgs({
  options: {
    steps: { type: "string", default: "2000" },
    seed: { type: "string", default: randomBytes(3).toString("hex") },
    ruleset: { type: "string" },
    shrink: { type: "string", default: "60" },
    play: { type: "string" },
    reach: { type: "string" },
  },
});

const say = (text: string): boolean => process.stdout.write(`${text}\n`);

function save(name: string, script: Script): void {
  const file = `${FOUND}/${name.replace(/\W+/g, "-").slice(0, 80)}.json`;
  writeFile(file, scriptText(script));
  say(`  ${script.steps.length} steps in ${file}`);
}

async function saveFault(name: string, script: Script): Promise<void> {
  const goal = ({ faults }: Evening) => faults.some((fault) => fault.name === name);
  save(name, await shrink(script, goal, Number(options.shrink)));
}

/** Tells what each step has sent, said and changed. */
function narrate({ last }: Evening): false {
  const { step, commands, told, before, after } = last;
  const heard = [...commands, ...told.map(({ key }) => key)].join(", ");
  say(
    `${step.n}. ${step.user}: ${step.do} ${step.on ?? ""} [${heard}] ${sayDifferences(differences(before, after))}`,
  );
  return false;
}

async function replay(file: string): Promise<boolean> {
  const script = readJson<Script>(file);
  const { faults, steps, setting } = await playScript(script, narrate);
  say(`${steps.length} of ${script.steps.length} steps were on offer.`);
  for (const { name, detail, at } of faults)
    say(`${name}, at step ${steps[at - 1].n}\n  ${detail}`);
  const last = faults.at(-1);
  if (last) await saveFault(last.name, { setting, steps: steps.slice(0, last.at) });
  return !last;
}

async function improvise(): Promise<boolean> {
  const { seed, reach, ruleset } = options;
  const run = new Run(seed);
  say(`Seed ${seed}`);
  while (run.steps < Number(options.steps) && !run.ways.has(reach)) {
    for (const { name, detail, script } of await run.playEvening(ruleset)) {
      say(`${name}, in evening ${run.evenings}\n  ${detail}`);
      await saveFault(name, script);
    }
  }
  const { user, system } = process.cpuUsage();
  const pace = Math.round((user + system) / 1000 / run.steps);
  say(
    `${run.steps} steps in ${run.evenings} evenings, ${pace} ms of CPU each: ${run.findings.size} faults.`,
  );
  for (const { name, times } of run.findings.values()) say(`  ${times} × ${name}`);
  if (run.missed.length > 0) say(`Never reached: ${run.missed.join(", ")}`);
  if (run.ways.has(reach))
    save(
      reach,
      await shrink(
        run.ways.get(reach),
        ({ reached }) => reached.has(reach),
        Number(options.shrink),
      ),
    );
  return run.findings.size === 0;
}

await buildHeadless();
process.exitCode = (await (options.play ? replay(options.play) : improvise())) ? 0 : 1;
