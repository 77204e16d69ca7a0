import { conditionNamed } from "../conditions/known";
import { t } from "../../platform/foundry/i18n";
import { findSkillNamed } from "../rolls/skill-names";
import type { Condition } from "../rules/conditions";
import { findReadyMade, type Lexicon } from "../rules/links/words";

/** A ready-made condition also answers to its name in the other language, since a journal has one text for all readers. */
function knownCondition(name: string): Condition | undefined {
  const icon = findReadyMade(name);
  return conditionNamed(name) ?? (icon && conditionNamed(t(`BM.Status.${icon}`)));
}

export const lexicon: Lexicon = { skill: findSkillNamed, condition: knownCondition };
