import { range } from "../../core/numbers";

function numberIn(name: string, stem: string): number {
  const rest = name.startsWith(`${stem} `) ? name.slice(stem.length + 1) : "";
  return /^\d{1,6}$/.test(rest) ? Number(rest) : 0;
}

/** `count` names such as `Brigand 3`, numbered on from the highest that is taken. */
export function nextNames(stem: string, count: number, taken: readonly string[]): string[] {
  const highest = Math.max(0, ...taken.map((name) => numberIn(name, stem)));
  return range(highest + 1, highest + count).map((number) => `${stem} ${number}`);
}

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
