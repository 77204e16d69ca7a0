/* An ordeal as the link that a GM pastes in a journal. */
import { plural, t } from "../../platform/foundry/i18n";
import { packLanguage } from "../../platform/packs/names";
import { linkSource } from "../../platform/ui/link-text";
import type { Subject } from "../rules/links/read-ordeal";
import { writeOrdealText } from "../rules/links/write-ordeal";
import type { Ordeal } from "../rules/ordeal";
import { lexicon } from "./lexicon";

export const TAGS: Record<Subject, { fr: string; en: string }> = {
  test: { fr: "Test", en: "Test" },
  damage: { fr: "Dégâts", en: "Damage" },
  tension: { fr: "Tension", en: "Tension" },
  condition: { fr: "État", en: "Condition" },
};

export function ordealSource(ordeal: Ordeal): string {
  const { subject, text, label } = writeOrdealText(ordeal, { t, plural }, lexicon);
  return linkSource({ tag: TAGS[subject][packLanguage()], text, label });
}
