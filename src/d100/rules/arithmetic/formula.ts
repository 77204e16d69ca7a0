import { sum } from "../../../platform/core/numbers";
import { refuse } from "../../../platform/core/refusal";

export interface Formula {
  /** Each die by its number of faces, negative if it is subtracted. */
  dice: number[];
  bonus: number;
}

const MAX_DICE = 20;
const MAX_BONUS = 999;
const TERM =
  /^(?<sign>[+-])?\s*(?:(?<count>\d{0,2})\s*d\s*(?<faces>\d{1,3})|(?<flat>\d{1,3}))\s*$/i;

/** One term, such as `2d6` or `-1`. Null if it cannot be read. */
function parseTerm(term: string): Formula | null {
  const parts = TERM.exec(term)?.groups;
  if (!parts) return null;
  const sign = parts.sign === "-" ? -1 : 1;
  if (parts.flat) return { dice: [], bonus: sign * Number(parts.flat) };
  const count = parts.count ? Number(parts.count) : 1;
  const faces = Number(parts.faces);
  if (count < 1 || faces < 2 || faces > 100) return null;
  return { dice: Array<number>(count).fill(sign * faces), bonus: 0 };
}

/** Reads dice and numbers joined by `+` and `-`, as people type them: `1D8 + 1`, `d6`. */
export function parseFormula(typed: string): Formula {
  const unreadable = (): never => refuse("d100.formula", { formula: typed.trim() });
  const plain = typed
    .normalize("NFKC")
    .trim()
    .replace(/[−‐-―]/g, "-");
  const terms = plain.split(/(?=[+-])/).map((term) => parseTerm(term) ?? unreadable());
  const dice = terms.flatMap((term) => term.dice);
  const bonus = sum(terms.map((term) => term.bonus));
  if (dice.length > MAX_DICE || Math.abs(bonus) > MAX_BONUS) unreadable();
  return { dice, bonus };
}

/** The usual spelling, such as `2d6+1`. */
export function formatFormula({ dice, bonus }: Formula): string {
  const terms = [...new Set(dice)].map((die) => {
    const count = dice.filter((other) => other === die).length;
    return `${Math.sign(die) * count}d${Math.abs(die)}`;
  });
  if (bonus !== 0 || terms.length === 0) terms.push(String(bonus));
  return terms.join("+").replaceAll("+-", "-");
}

/** The damage modifier, by the highest STR + SIZ that gives it. */
const MODIFIERS = [
  { upTo: 5, dice: [-8] },
  { upTo: 10, dice: [-6] },
  { upTo: 15, dice: [-4] },
  { upTo: 20, dice: [-2] },
  { upTo: 25, dice: [] },
  { upTo: 30, dice: [2] },
  { upTo: 35, dice: [4] },
  { upTo: 40, dice: [6] },
  { upTo: 45, dice: [8] },
  { upTo: 50, dice: [10] },
  { upTo: 60, dice: [12] },
  { upTo: 70, dice: [6, 6] },
  { upTo: 80, dice: [8, 6] },
  { upTo: 90, dice: [8, 8] },
  { upTo: 100, dice: [10, 8] },
];

/** The dice of the damage modifier. */
export function modifierDice(strengthAndSize: number): number[] {
  const listed = MODIFIERS.find(({ upTo }) => strengthAndSize <= upTo);
  if (listed) return listed.dice;
  // Past the table the last die grows by two faces every ten points, until it is one more d10.
  const faces = (Math.ceil(strengthAndSize / 10) - 1) * 2;
  const dice = Array<number>(Math.floor(faces / 10)).fill(10);
  if (faces % 10 > 0) dice.push(faces % 10);
  return dice;
}

const mean = ({ dice, bonus }: Formula): number =>
  sum(dice.map((die) => (die + Math.sign(die)) / 2)) + bonus;

/** The narrowest span of STR + SIZ that one step of the modifier table covers. */
const MODIFIER_STEP = 5;

/**
 * A damage modifier raised by `steps` in the table. If it is not in the table, the first step leads to the next with a
 * higher average.
 */
export function raisedModifier(modifier: Formula, steps: number): Formula {
  if (steps === 0) return modifier;
  for (let strengthAndSize = MODIFIER_STEP; ; strengthAndSize += MODIFIER_STEP) {
    const listed = { dice: modifierDice(strengthAndSize), bonus: 0 };
    if (mean(listed) > mean(modifier)) return raisedModifier(listed, steps - 1);
  }
}
