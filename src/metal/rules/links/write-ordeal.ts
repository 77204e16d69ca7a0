/* An ordeal in words, which read back as that ordeal. */
import { isSame } from "../../../platform/core/data";
import { signed } from "../../../platform/core/numbers";
import { orRefusal, refuse, type PhraseData } from "../../../platform/core/refusal";
import { inQuotes } from "../../../platform/import/rules/clauses";
import {
  CONDITION_PACK,
  CONDITION_STATS,
  isCounted,
  newCondition,
  type Condition,
} from "../conditions";
import { RANKS } from "../figurant";
import { costsNothing, type AskedTest, type Cost, type OpposingSide, type Ordeal } from "../ordeal";
import { findSkill } from "../skills";
import { readOrdealText, type OrdealText, type Subject } from "./read-ordeal";
import { iconFor, type Lexicon } from "./words";

/** The writer's language. */
export interface Language {
  t: (key: string, data?: PhraseData) => string;
  plural: (key: string, count: number) => string;
}

interface Style extends Language {
  name: (name: string) => string;
  condition: (condition: Condition) => string;
}

const TERMS = ["simple", "alone", "mustRoll", "secret"] as const;

const withDifficulty = (words: string, difficulty: number): string =>
  difficulty === 0 ? words : `${words} ${signed(difficulty)}`;

function askedWords(test: AskedTest, { t }: Language): string {
  const skills = test.skills.map((skill) => t(`BM.Skill.${skill}`)).join(` ${t("BM.Link.or")} `);
  const terms = TERMS.filter((term) => test[term]).map((term) => t(`BM.Link.Term.${term}`));
  return [withDifficulty(skills, test.difficulty), ...terms].join(", ");
}

function traitWords(trait: OpposingSide["trait"], { t }: Language): string {
  const skill = findSkill(trait);
  if (skill) return t(`BM.Skill.${skill}`);
  const rank = RANKS.find((each) => each === trait);
  return rank ? t(`BM.Rank.${rank}`) : t("BM.Link.anyTrait");
}

function sideWords({ name, trait, difficulty }: OpposingSide, style: Style): string {
  const roll = withDifficulty(traitWords(trait, style), difficulty);
  return name ? `${style.name(name)} (${roll})` : roll;
}

function effectWords(condition: Condition, { t, plural }: Language): string[] {
  const { dice, skills, damage } = condition;
  const effects = CONDITION_STATS.filter((stat) => condition[stat] !== 0).map(
    (stat) => `${t(`BM.Condition.Figure.${stat}`)} ${signed(condition[stat])}`,
  );
  if (damage > 0) effects.unshift(plural("BM.Condition.eachPasse", damage));
  const change = `${dice < 0 ? "−" : "+"}${plural("BM.Count.dice", Math.abs(dice))}`;
  const names = skills.map((skill) => t(`BM.Skill.${skill}`)).join(", ");
  if (names) effects.unshift(`${change} (${names})`);
  else if (dice !== 0) effects.unshift(change);
  return effects.length > 0 ? effects : [t("BM.Link.noEffect")];
}

/** Spells out all but a ready-made condition, so that the link means the same in any world. */
function conditionWords(
  condition: Condition,
  style: Omit<Style, "condition">,
  lexicon: Lexicon,
): string {
  const { name, icon, ends, count } = condition;
  const { t, plural } = style;
  const isReadyMade = CONDITION_PACK.some((pack) => isSame(newCondition(name, pack), condition));
  if (isReadyMade && name === t(`BM.Status.${icon}`) && isSame(lexicon.condition(name), condition))
    return name;
  const details = effectWords(condition, style);
  if (isCounted(ends))
    details.push(plural(ends === "passes" ? "BM.Condition.passes" : "BM.Condition.hours", count));
  else if (ends !== "hand") details.push(t(`BM.Condition.Until.${ends}`));
  if (icon !== iconFor(name)) {
    const pictured = icon === "afflicted" ? t("BM.Link.plainIcon") : t(`BM.Status.${icon}`);
    details.push(t("BM.Link.icon", { name: pictured }));
  }
  return `${style.name(name)} (${details.join(", ")})`;
}

function costWords({ damage, social, tension, condition }: Cost, style: Style): string {
  const parts = [
    damage > 0 && style.plural(social ? "BM.Link.socialDamage" : "BM.Count.damage", damage),
    tension > 0 && style.t("BM.Ordeal.tension", { boxes: tension }),
    condition && style.condition(condition),
  ];
  return parts.filter(Boolean).join(", ");
}

function wordsOf({ test, cost }: Ordeal, style: Style): string {
  const price = costWords(cost, style);
  if (test.kind === "none") return price;
  const rolled =
    test.kind === "request"
      ? askedWords(test, style)
      : test.sides.map((side) => sideWords(side, style)).join(` ${style.t("BM.Link.against")} `);
  const key = test.kind === "request" ? "BM.Link.onFailure" : "BM.Link.forLoser";
  return price ? `${rolled}, ${style.t(key, { cost: price })}` : rolled;
}

/** For a button: a condition goes by its name alone. */
export const ordealSummary = (ordeal: Ordeal, language: Language): string =>
  wordsOf(ordeal, { ...language, name: (name) => name, condition: ({ name }) => name });

function subjectOf({ test, cost }: Ordeal): Subject {
  if (test.kind !== "none") return "test";
  if (costsNothing(cost)) refuse("costsNothing");
  if (cost.damage > 0) return "damage";
  return cost.tension > 0 ? "tension" : "condition";
}

/** Names are put in quotes only if the link would otherwise be misread. */
export function writeOrdealText(ordeal: Ordeal, language: Language, lexicon: Lexicon): OrdealText {
  function written(name: Style["name"]): OrdealText {
    const style = { ...language, name };
    const condition: Style["condition"] = (each) => conditionWords(each, style, lexicon);
    const text = wordsOf(ordeal, { ...style, condition });
    return { subject: subjectOf(ordeal), text, label: ordeal.label };
  }
  const plain = written((name) => name);
  const readBack = orRefusal(() => readOrdealText(plain, lexicon));
  return isSame(readBack, ordeal) ? plain : written(inQuotes);
}
