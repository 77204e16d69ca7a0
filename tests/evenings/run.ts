/** Several random evenings, one after another. */
import { Evening, type Fault } from "./evening";
import { Improviser, inventSetting } from "./improvise";
import { Luck } from "./luck";
import type { Script } from "./script";
import { Tally } from "./whims";

const STEPS_AN_EVENING = 200;

export interface Finding extends Fault {
  /** The evening up to the fault. */
  script: Script;
  times: number;
}

export class Run {
  steps = 0;
  evenings = 0;
  /** Each distinct fault by its name, as it was first met. */
  readonly findings = new Map<string, Finding>();
  readonly registered = new Set<string>();
  readonly reached = new Set<string>();
  /** For each control that has run, the shortest evening that led to it. */
  readonly ways = new Map<string, Script>();

  readonly tally = new Tally();

  /** The seed decides every evening of the run. */
  constructor(readonly seed: string) {}

  get missed(): string[] {
    return [...this.registered].filter((name) => !this.reached.has(name)).sort();
  }

  /** Gives the faults that no earlier evening of the run had met. */
  async playEvening(ruleset?: string, length = STEPS_AN_EVENING): Promise<Finding[]> {
    const luck = new Luck(`${this.seed}/${++this.evenings}`);
    const evening = await Evening.open(inventSetting(luck, ruleset));
    const improviser = new Improviser(evening, luck, this.tally, length);
    const scriptTo = (at: number): Script => ({
      setting: evening.setting,
      steps: evening.steps.slice(0, at),
    });
    const reached = new Set<string>();
    while (evening.steps.length < length) {
      await improviser.playStep();
      for (const name of [...evening.reached].filter((each) => !reached.has(each))) {
        reached.add(name);
        this.reached.add(name);

        const way = scriptTo(evening.steps.length);
        if (way.steps.length < (this.ways.get(name)?.steps.length ?? Infinity))
          this.ways.set(name, way);
      }
    }
    await evening.close();

    this.steps += length;
    for (const name of evening.registered) this.registered.add(name);

    const fresh: Finding[] = [];
    for (const fault of evening.faults) {
      const known = this.findings.get(fault.name);
      if (known) known.times += 1;
      else fresh.push({ ...fault, script: scriptTo(fault.at), times: 1 });
      if (!known) this.findings.set(fault.name, fresh.at(-1));
    }
    return fresh;
  }
}
