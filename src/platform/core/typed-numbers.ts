/* The one reader of the numbers that people type in fields, bars and forms. */
import { checkWhole, quoted } from "./numbers";
import { refuse, type Phrase } from "./refusal";

/** Digits, grouped by thousands or not, with nothing but zeros for decimals: `1000`, `1 000`, `1,000`, `1.000`, `3,0`. */
const DIGITS = String.raw`(\d+|[1-9]\d{0,2}(?:[ ,.'’]\d{3})+)(?:[.,]0{1,2})?`;
const NUMBER = new RegExp(`^([+-]?)${DIGITS}$`);
/** What a field holds once `+5` is typed after its 20. */
const SUM = /^(\d[^+-]*)([+-].*)$/;

/** Plain digits, signs and spaces in place of their typographic and full-width forms. */
const plain = (typed: string): string =>
  typed
    .replace(/[！-～]/g, (wide) => wide.normalize("NFKC"))
    .replace(/[−‐-―]/g, "-")
    .replace(/\s+/g, " ")
    .replace(/ ?([+=-]) ?/g, "$1")
    .trim();

function numberIn(text: string): number {
  const [, sign = "", digits] = NUMBER.exec(text) ?? [];
  // Adding zero turns a typed "-0" into 0.
  return digits === undefined ? NaN : Number(sign + digits.replace(/\D/g, "")) + 0;
}

function readWhole(field: string | Phrase, typed: string, read: (text: string) => number): number {
  const value = read((plain(typed) || refuse("emptyNumber", { field })).replace(/^=/, ""));
  return Number.isNaN(value) ? refuse("notWhole", { field, value: quoted(typed.trim()) }) : value;
}

/** Reads a whole number that stands for itself, as a difficulty or an amount to give: its sign is part of it. */
export const parseWhole = (
  field: string | Phrase,
  typed: string,
  min = 0,
  max = Infinity,
): number => checkWhole(field, readWhole(field, typed, numberIn), min, max);

/** Whether an entry such as `+5` or `−3` counts from what a quantity holds. A command must then not be `direct`. */
export const isChange = (typed: string): boolean => /^[+-]\d/.test(plain(typed));

function totalIn(text: string): number {
  const [, first = text, second = "0"] = SUM.exec(text) ?? [];
  return numberIn(first) + numberIn(second);
}

export interface Quantity {
  /** Names it in a refusal. */
  field: string | Phrase;
  current: number;
  min?: number | undefined;
  max?: number | undefined;
}

/** What a quantity that cannot be negative holds after an entry. Over 20, all of `25`, `+5`, `20+5` and `=25` give 25. */
export function quantityAfter(typed: string, quantity: Quantity): number {
  const { field, current, min = 0, max = Infinity } = quantity;
  const read = readWhole(field, typed, totalIn);
  if (!isChange(typed)) return checkWhole(field, read, min, max);
  const value = current + read;
  const entry = { field, typed: quoted(typed.trim()), current };
  if (value < min) refuse("changeTooLow", { ...entry, min });
  if (value > max) refuse("changeTooHigh", { ...entry, max });
  return checkWhole(field, value, min, max);
}
