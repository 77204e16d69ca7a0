import { range } from "./numbers";

function numberIn(name: string, stem: string): number {
  const rest = name.startsWith(`${stem} `) ? name.slice(stem.length + 1) : "";
  return /^\d{1,6}$/.test(rest) ? Number(rest) : 0;
}

/** `count` names such as `Brigand 3`, numbered on from the highest that is taken. */
export function nextNames(stem: string, count: number, taken: readonly string[]): string[] {
  const highest = Math.max(0, ...taken.map((name) => numberIn(name, stem)));
  return range(highest + 1, highest + count).map((number) => `${stem} ${number}`);
}
