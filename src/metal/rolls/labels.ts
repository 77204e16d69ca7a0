import { nameIn, type NamedRow } from "../../platform/core/names";
import { signed, sum } from "../../platform/core/numbers";
import { withShares } from "../../platform/effects/view";
import { plural, t } from "../../platform/foundry/i18n";
import { knowledgeOf } from "../../platform/secrecy/knowledge";
import type { MetalActor, Term } from "../actors/metal-actor";
import { skillsAsked } from "../rules/rolling/asks";
import type { Ask, TestData } from "../rules/rolling/exchange";
import { paymentOf, type Reserves } from "../rules/rolling/reserves";
import type { Aspect } from "../rules/rolling/roller";
import { DIFFICULTIES, findSkill, SKILLS, type Skill } from "../rules/skills";

/** A character's skill, or a figurant's pool. */
export function traitLabel({ skill, rank }: { skill: string; rank: string }): string {
  if (rank) return t(`BM.Rank.${rank}`);
  return skill ? t(`BM.Skill.${skill}`) : t("BM.Opposed.givenPool");
}

/** Like `traitLabel`, but gives a plain "test" if `game.user` may not know how that actor rolls. */
export const traitLabelFor = (row: NamedRow & { skill: string; rank: string }): string =>
  knowledgeOf(nameIn(row)).traits ? traitLabel(row) : t("BM.Title.plain");

/** An ask's skills and difficulty, such as `Athlète ou Larron −2`. */
export function askedSkills(ask: Ask): string {
  const names = skillsAsked(ask).map((skill) => t(`BM.Skill.${skill}`));
  const skills = new Intl.ListFormat(game.i18n.lang, { type: "disjunction" }).format(names);
  return [skills, ask.difficulty && signed(ask.difficulty)].filter(Boolean).join(" ");
}

const termLabel = (source: string): string =>
  t(findSkill(source) ? `BM.Skill.${source}` : `BM.Term.${source}`);

/** The view of a document that is not Métal's. */
export type EmptyView = Record<string, never>;

/** Labels by value, for Foundry's `selectOptions`. */
export type SelectOptions = Record<string, string>;

/** `Ferrailleur 3, armure +2, base +1`: how a number comes about. */
function spellSum([first, ...others]: (Omit<Term, "source"> & { label: string })[]): string {
  if (!first) return "";
  const added = others
    .filter(({ value, shares = [] }) => value !== 0 || shares.length > 0)
    .map(({ label, value, shares }) => `${label} ${withShares(signed(value), shares)}`);
  return [`${first.label} ${withShares(first.value, first.shares)}`, ...added].join(", ");
}

/** A number with its explanation, for the `why` partial. */
export interface Explained {
  value: string | number;
  why: string;
}

export const explainTerms = (terms: Term[]): Explained => ({
  value: sum(terms.map(({ value }) => value)),
  why: spellSum(terms.map((term) => ({ ...term, label: term.label || termLabel(term.source) }))),
});

export function explainPool(test: TestData): string {
  const sign = { boost: 1, flaw: -1, reroll: 0 };
  return spellSum([
    { label: traitLabel(test), value: test.base, shares: test.baseShares },
    ...test.aspects.map(({ name, score, use }) => ({ label: name, value: score * sign[use] })),
    { label: t("BM.Term.difficulty"), value: test.difficulty },
    ...test.parts.map(({ source, label, dice }) => ({
      label: label || termLabel(source),
      value: dice,
    })),
  ]);
}

/** What paying `cost` Effort would take, in words, and whether that ticks Fatigue. Null if it cannot be paid. */
export function priceOf(
  model: MetalActor,
  cost: number,
): { terms: string[]; fatigue: boolean; left: Reserves } | null {
  const payment = paymentOf(model.reserves, cost);
  if (!payment) return null;
  const { boxes, left } = payment;
  const terms: string[] = [];
  if (cost > 0) terms.push(t("BM.Card.effortCost", { cost }));
  if (boxes > 0) terms.push(t("BM.Card.fatigueCost", { boxes }));
  return { terms, fatigue: boxes > 0, left };
}

/** What a test has cost, in words: Effort for a character, boxes for a figurant. */
export const costLabel = ({ rank, paid }: TestData): string =>
  rank ? plural("BM.Count.boxes", paid) : t("BM.Card.effortCost", { cost: paid });

/** A difficulty with its name, such as `Difficile (−3)`. */
export function difficultyLabel(value: number): string {
  const { id } = DIFFICULTIES.findLast(({ from }) => value <= from) ?? DIFFICULTIES[0];
  return `${t(`BM.Difficulty.${id}`)} (${signed(value)})`;
}

/** The skills in the alphabetical order of the viewer's language. */
export function skillOptions(skills: readonly Skill[] = SKILLS): SelectOptions {
  const options = skills.map((skill) => [skill, t(`BM.Skill.${skill}`)] as const);
  return Object.fromEntries(options.sort(([, a], [, b]) => a.localeCompare(b, game.i18n.lang)));
}

export const aspectOptions = (aspects: Aspect[]): SelectOptions =>
  Object.fromEntries(aspects.map(({ id, name, score }) => [id, `${name} (${score})`]));
