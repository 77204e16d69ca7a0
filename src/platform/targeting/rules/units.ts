import { searchKey } from "../../core/text";

const UNITS = [
  { spelling: /^(m|metres?|meters?)$/, metres: 1 },
  { spelling: /^(km|kilomet(re|er)s?)$/, metres: 1000 },
  { spelling: /^(ft|foot|feet|pi|pieds?|')$/, metres: 0.3048 },
  { spelling: /^(yds?|yards?)$/, metres: 0.9144 },
  { spelling: /^(mi|miles?)$/, metres: 1609.344 },
];

/** Metres in one of a scene's units, or null for a unit that is not known. */
export function metresPerUnit(units: string): number | null {
  const typed = searchKey(units).replace(/\.$/, "");
  return UNITS.find(({ spelling }) => spelling.test(typed))?.metres ?? null;
}
