import { range } from "../../core/numbers";

/** `Brigand 3`, or `Brigand (3)` as Foundry numbers tokens. */
const NUMBERED = /^(?<stem>.*\S) \(?(?<number>\d{1,4})\)?$/;

export function splitName(name: string): { stem: string; number: number | null } {
  const { stem = name, number } = NUMBERED.exec(name)?.groups ?? {};
  return { stem, number: number === undefined ? null : Number(number) };
}

/** Returns a function that adds the next number to a stem, counting on from the highest that `taken` holds for it. */
function numbererAfter(taken: readonly string[]): (stem: string) => string {
  const highest = new Map<string, number>();
  for (const { stem, number } of taken.map(splitName))
    highest.set(stem, Math.max(highest.get(stem) ?? 0, number ?? 0));
  return (stem) => {
    const next = (highest.get(stem) ?? 0) + 1;
    highest.set(stem, next);
    return `${stem} ${next}`;
  };
}

/** `count` names such as `Brigand 3`, numbered on from the highest that is taken. */
export function nextNames(stem: string, count: number, taken: readonly string[]): string[] {
  const numbered = numbererAfter(taken);
  return range(1, count).map(() => numbered(stem.trimEnd()));
}

/** Tells namesakes apart. The first to hold a number keeps it, and a name with no namesake stays as it is. */
export function numberedNames(names: readonly string[]): string[] {
  const numbered = numbererAfter(names);
  const split = names.map((name) => ({ name, ...splitName(name) }));
  return split.map((each) => {
    const namesakes = split.filter(({ stem }) => stem === each.stem);
    const isFirstHolder = namesakes.find(({ number }) => number === each.number) === each;
    const keepsName = namesakes.length === 1 || (each.number !== null && isFirstHolder);
    return keepsName ? each.name : numbered(each.stem);
  });
}
