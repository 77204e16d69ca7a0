/** What people type in a field, judged by its look alone. */
import type { Luck } from "../luck";

const NUMBERS = ["0", "1", "1", "1", "2", "2", "2", "3", "3", "4", "5", "6", "9", "12", "20"];
const ODD_NUMBERS = ["+2", "+5", "-1", "−2", " 3 ", "1 000", "60", ""];
const FORMULAS = ["1d6", "1d8+1", "2d6+4"];

export const isNumeric = (field: HTMLInputElement): boolean =>
  field.matches("[inputmode=numeric], [type=number], .bm-number") || /^\d+$/.test(field.value);

export function inventText(field: HTMLInputElement, luck: Luck): string {
  if (field.type === "range")
    return String(Number(field.min) + luck.below(Number(field.max) - Number(field.min) + 1));
  if (isNumeric(field)) return luck.pick(luck.happens(0.7) ? NUMBERS : ODD_NUMBERS);
  if (/^\d*d\d/.test(field.value)) return luck.pick(FORMULAS);
  // A placeholder of several lines is an example of what to paste.
  const example = field.getAttribute("placeholder") ?? "";
  return example.includes("\n") ? example : luck.name();
}
