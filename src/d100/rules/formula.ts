import { refuse } from "../../platform/core/refusal";

/** Each die by its number of faces, negative if it is subtracted. */
export interface Formula {
  dice: number[];
  bonus: number;
}

const MAX_DICE = 20;

/** Reads dice and numbers joined by `+` and `-`, as people type them: `1D8 + 1`, `d6`. */
export function parseFormula(typed: string): Formula {
  const unreadable = (): never => refuse("d100.formula", { formula: typed.trim() });
  const text = typed
    .normalize("NFKC")
    .trim()
    .replace(/[−‐-―]/g, "-");
  const formula: Formula = { dice: [], bonus: 0 };
  for (const term of text.split(/(?=[+-])/)) {
    const [, minus, count, faces, flat] =
      /^(?:\+|(-))?\s*(?:(\d{0,2})\s*d\s*(\d{1,3})|(\d{1,3}))\s*$/i.exec(term) ?? unreadable();
    const sign = minus ? -1 : 1;
    if (flat) formula.bonus += sign * Number(flat);
    else if (Number(faces) < 2 || Number(faces) > 100 || Number(count || 1) < 1) unreadable();
    else formula.dice.push(...Array<number>(Number(count || 1)).fill(sign * Number(faces)));
  }
  return formula.dice.length > MAX_DICE || Math.abs(formula.bonus) > 999 ? unreadable() : formula;
}

/** The usual spelling, such as `2d6+1`. */
export function formatFormula({ dice, bonus }: Formula): string {
  const terms = [...new Set(dice)].map(
    (die) => `${Math.sign(die) * dice.filter((other) => other === die).length}d${Math.abs(die)}`,
  );
  return [...terms, ...(bonus || !dice.length ? [bonus] : [])].join("+").replaceAll("+-", "-");
}

/** By fives of STR + SIZ up to 50, then by tens up to 100. */
const MODIFIERS = [
  [-8],
  [-6],
  [-4],
  [-2],
  [],
  [2],
  [4],
  [6],
  [8],
  [10],
  [12],
  [6, 6],
  [8, 6],
  [8, 8],
  [10, 8],
];

/** The dice of the damage modifier. */
export function modifierDice(strengthAndSize: number): number[] {
  const tens = Math.ceil(strengthAndSize / 10);
  const listed = MODIFIERS[Math.max(0, tens > 5 ? tens + 4 : Math.ceil(strengthAndSize / 5) - 1)];
  if (listed) return listed;
  // Past the table the last die grows by two faces a step, until it is one more d10.
  const faces = (tens - 1) * 2;
  return [...Array<number>(Math.floor(faces / 10)).fill(10), faces % 10].filter(Boolean);
}
