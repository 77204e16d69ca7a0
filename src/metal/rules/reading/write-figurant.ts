import { checkChoice, checkList } from "../../../platform/core/numbers";
import { checkObject } from "../../../platform/core/public";
import { refuse } from "../../../platform/core/refusal";
import { fold, wholeWords } from "../../../platform/import/rules/words";
import { readNumber, type FigurantEntry, type NumberField } from "./figurant";
import { findSide, withoutLeadIn } from "./remarks";
import { COLUMNS } from "./vocabulary";

/** The labels that are written. They do not come from lang/, since the reader must recognise them. */
const LABELS = {
  fr: { dramaticBonus: "bonus dramatique", armour: "armure", speciality: "spécialité" },
  en: { dramaticBonus: "dramatic bonus", armour: "armour", speciality: "speciality" },
};

export interface FigurantToWrite extends Partial<FigurantEntry> {
  name: string;
  value: number;
  /** French by default. */
  language?: keyof typeof LABELS;
}

const PLAIN_WORDS = /^\p{L}+(?:[ '’-]\p{L}+)*$/u;
const KEYWORD = new RegExp(wholeWords([...Object.values(COLUMNS), "x"].join("|")), "u");
/** Words that the reader takes for the links of a sentence. */
const LINKING =
  /^(?:sans|pas|aucune|no) |(?:^| )(?:et|and|avec|with|ou|or|a|au|de|le|sur|at|of|on|below)$| (?:et|and|avec|with|ou|or) /;

/** Quotes whatever the reader could take for something else. A line break becomes a space. */
function asName(text: string): string {
  if (typeof text !== "string") refuse("badInput", { field: "name" });
  const folded = fold(text);
  const isPlain =
    PLAIN_WORDS.test(text) && !text.split(" ").some(findSide) && text === text.normalize("NFC");
  if (isPlain && !KEYWORD.test(folded) && !LINKING.test(folded) && withoutLeadIn(text) === text)
    return text;
  return `"${text.replace(/[\p{Cc}\u2028\u2029]/gu, " ").replaceAll('"', '""')}"`;
}

const checked = (field: NumberField, value: number): number =>
  typeof value === "number" ? readNumber(field, String(value)) : refuse("badInput", { field });

/** A line of notes from which `readFigurants` gets this figurant back. */
export function writeFigurant(figurant: FigurantToWrite): string {
  const { name, count = 1, dramaticBonus = 0, armour = 0, speciality, extra } = figurant;
  const labels = LABELS[checkChoice("language", figurant.language ?? "fr", ["fr", "en"] as const)];
  if (!name) refuse("reading.noName");

  const fields = [
    checked("count", count) > 1 ? `${asName(name)} ×${count}` : asName(name),
    `V${checked("value", figurant.value)}`,
  ];
  if (checked("dramaticBonus", dramaticBonus))
    fields.push(`${labels.dramaticBonus} +${dramaticBonus}`);
  if (checked("armour", armour)) fields.push(`${labels.armour} ${armour}`);
  if (speciality) fields.push(`${labels.speciality} ${asName(speciality)}`);
  if (extra) fields.push(`extra ${asName(extra)}`);
  for (const weapon of checkList("weapons", figurant.weapons ?? []).map(checkObject)) {
    if (!weapon.name) refuse("reading.noWeaponName");
    const figures = `${checked("menace", weapon.menace)}/${checked("cover", weapon.cover)}`;
    fields.push(`${asName(weapon.name)} ${figures}`);
  }
  return fields.join(", ");
}
