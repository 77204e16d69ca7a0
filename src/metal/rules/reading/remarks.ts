/* What a line says besides its name and its numbers: gear, a side, a poison, or something for the notes. */
import { fold, labelFinder, labelKey } from "../../../platform/import/rules/words";
import { CONDITION_LIMITS, newCondition, type Condition } from "../conditions";
import { leaveUnread, type FigurantDraft } from "./figurant";
import { addNamedGear } from "./gear";
import { modelsNamed, type GearIndex } from "./models";
import { BARE_HANDS, CONDITION_WORDS, SIDE_WORDS } from "./vocabulary";

export const findSide = labelFinder(SIDE_WORDS);
const findIcon = labelFinder(CONDITION_WORDS);

const CONJUNCTION = / (?:et|and|avec|with|ou|or) | ?[+&/] ?/i;
const LEAD_IN =
  /^(?:(?:et|and|avec|with|[+&]|porte|wears|carries|armee?s? de|armed with|en|in|une?|des|an?) |armee?s? d')*/;
const PAIR = /^(?:2|deux|two) /i;

/** `hache` from `et une hache.` */
export const withoutLeadIn = (text: string): string =>
  text.slice(LEAD_IN.exec(fold(text))?.[0].length).replace(/\.$/, "");

function readPart(draft: FigurantDraft, part: string, gear: GearIndex): boolean {
  const text = withoutLeadIn(part);
  const side = findSide(text);
  if (side) draft.side = side;
  if (side || BARE_HANDS.test(labelKey(text))) return true;
  if (!PAIR.test(text)) return addNamedGear(draft, gear, text);
  const name = text.replace(PAIR, "");
  return addNamedGear(draft, gear, name) && addNamedGear(draft, gear, name);
}

/** The things that a remark lists. `cuir hache` is two of them, though nothing parts them. */
function partsOf(text: string, gear: GearIndex): string[] {
  const { models, by } = modelsNamed(gear, text);
  if (models.length > 0 && by !== "description") return [text];
  const words = text.split(/[ +&/]+/);
  const isGear = (word: string): boolean => modelsNamed(gear, word).models.length > 0;
  return words.every(isGear) ? words : text.split(CONJUNCTION).filter(Boolean);
}

/** Reads free text, such as `hache et bouclier` or `allié`. Unless all of it is understood, it goes to the notes. */
export function readRemark(draft: FigurantDraft, text: string, gear: GearIndex): void {
  const understood = partsOf(text, gear).map((part) => readPart(draft, part, gear));
  if (understood.length === 0 || understood.includes(false)) leaveUnread(draft, text);
}

/** Reads all but the last of `bouclier et hache`, and returns that last, to which the figures belong. */
export function lastWeaponOf(draft: FigurantDraft, text: string, gear: GearIndex): string {
  const parts = text.split(CONJUNCTION).filter(Boolean);
  const before = parts.slice(0, -1);
  const isList = before.every((part) => modelsNamed(gear, withoutLeadIn(part)).models.length > 0);
  if (!isList) return withoutLeadIn(text);
  for (const part of before) readRemark(draft, part, gear);
  return withoutLeadIn(parts.at(-1) ?? "");
}

/** A condition such as `venin 2 par passe`. With no `passes`, it lasts the conflict. Null if it is past the limits. */
export function conditionOf(typed: string, damage: number, passes: number): Condition | null {
  const name = withoutLeadIn(typed);
  if (!name || damage > CONDITION_LIMITS.damage || passes > CONDITION_LIMITS.count) return null;
  return newCondition(name.charAt(0).toUpperCase() + name.slice(1), {
    icon: findIcon(name) ?? "afflicted",
    damage,
    ends: passes > 0 ? "passes" : "conflict",
    count: passes,
  });
}
