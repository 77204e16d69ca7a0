/* The names of a band's members, and how they share out their targets. */

/** `Brigand 3`, or `Brigand (3)` as Foundry numbers tokens. */
const NUMBERED = /^(?<stem>.*\S) \(?(?<number>\d{1,4})\)?$/;

export function splitName(name: string): { stem: string; number: number | null } {
  const { stem = name, number } = NUMBERED.exec(name)?.groups ?? {};
  return { stem, number: number === undefined ? null : Number(number) };
}

/** Tells namesakes apart. A number that is already someone's own stays theirs. */
export function numberedNames(names: readonly string[]): string[] {
  const split = names.map(splitName);
  const highest = new Map<string, number>();
  const counts = new Map<string, number>();
  for (const { stem, number } of split) {
    highest.set(stem, Math.max(highest.get(stem) ?? 0, number ?? 0));
    counts.set(stem, (counts.get(stem) ?? 0) + 1);
  }
  const taken = new Set<string>();
  return names.map((name) => {
    const { stem, number } = splitName(name);
    const isOwnNumber = number !== null && !taken.has(`${stem} ${number}`);
    taken.add(`${stem} ${number}`);
    if (isOwnNumber || counts.get(stem) === 1) return name;
    const next = (highest.get(stem) ?? 0) + 1;
    highest.set(stem, next);
    return `${stem} ${next}`;
  });
}

/** `Brigand, Archer ×7`. */
export function bandName(memberNames: readonly string[]): string {
  const [only, ...others] = memberNames;
  if (others.length === 0) return only ?? "";
  const stems = new Set(memberNames.map((name) => splitName(name).stem));
  return `${[...stems].join(", ")} ×${memberNames.length}`;
}

/**
 * A target for each attacker, given the one that each had last. With `evenly`, an attacker leaves a target that has
 * more than its share; without, only those whose target is gone are moved. They go where the fewest are.
 */
export function spreadOver(
  targets: readonly string[],
  former: readonly (string | undefined)[],
  { evenly = false } = {},
): string[] {
  const loads = new Map(targets.map((target) => [target, 0]));
  const loadOf = (target: string): number => loads.get(target) ?? Infinity;
  function take(target: string): string {
    loads.set(target, loadOf(target) + 1);
    return target;
  }
  const share = evenly ? Math.floor(former.length / targets.length) : Infinity;
  const kept = former.map((target) => (target && loadOf(target) < share ? take(target) : null));
  return kept.map((target, index) => {
    if (target) return target;
    const fewest = Math.min(...loads.values());
    const candidates = [former[index] ?? "", ...targets];
    return take(candidates.find((each) => loadOf(each) === fewest) ?? "");
  });
}
