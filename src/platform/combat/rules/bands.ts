/* The names of a band's members, and how they share out their targets. */
import { splitName } from "../../actors/rules/namesakes";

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
