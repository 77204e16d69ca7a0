/** Splits a tab's processor time between the system and its host, by sampling. */
import { writeFile } from "../tools/files";
import { median } from "./figures";
import type { Tab } from "./tab";

/** In milliseconds. */
export interface Share {
  ours: number;
  host: number;
}

const RUNS = 5;

/** A sample is ours if our bundle is anywhere on its stack: so the host's work counts as ours while we wait on it. */
async function profile(
  { devtools }: Tab,
  name: string,
  work: () => Promise<unknown>,
): Promise<Share> {
  await devtools.send("Profiler.start");
  await work();
  const { profile } = await devtools.send("Profiler.stop");
  writeFile(`build/profiles/${name}.cpuprofile`, JSON.stringify(profile));

  const nodes = new Map(profile.nodes.map((node) => [node.id, node]));
  const owners = new Map<number, keyof Share>();
  const assign = (id: number, above: keyof Share): void => {
    const node = nodes.get(id);
    if (!node || node.callFrame.functionName === "(idle)") return;
    const owner = node.callFrame.url.includes("/systems/bloodlust-metal/") ? "ours" : above;
    owners.set(id, owner);
    for (const child of node.children ?? []) assign(child, owner);
  };
  assign(profile.nodes[0]?.id ?? 0, "host");

  const share = { ours: 0, host: 0 };
  profile.samples?.forEach((id, index) => {
    const owner = owners.get(id);
    if (owner) share[owner] += (profile.timeDeltas?.[index] ?? 0) / 1000;
  });
  return share;
}

/** The cost of doing something once: the median of several runs, after one to warm up. */
export async function shareOf(
  tab: Tab,
  name: string,
  times: number,
  work: (times: number) => Promise<unknown>,
): Promise<Share> {
  await tab.devtools.send("Profiler.enable");
  await tab.devtools.send("Profiler.setSamplingInterval", { interval: 200 });
  await work(times);
  const runs: Share[] = [];
  for (let run = 0; run < RUNS; run++) runs.push(await profile(tab, name, () => work(times)));
  return {
    ours: median(runs.map(({ ours }) => ours)) / times,
    host: median(runs.map(({ host }) => host)) / times,
  };
}
