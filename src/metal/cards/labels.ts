import { range, signed, sum } from "../../platform/core/numbers";
import { orRefusal, Refusal } from "../../platform/core/refusal";
import { t } from "../../platform/foundry/i18n";
import type { MetalActor, Term } from "../models/metal-actor";
import { DIFFICULTIES, SKILLS } from "../rules/skills";
import type { TestData } from "./card-data";

/** A character's skill, or a figurant's pool. */
export const traitLabel = ({ skill, rank }: { skill: string; rank: string }): string =>
  t(rank ? `BM.Rank.${rank}` : `BM.Skill.${skill}`);

const termLabel = (source: string): string =>
  t(SKILLS.some((skill) => skill === source) ? `BM.Skill.${source}` : `BM.Term.${source}`);

/** `Ferrailleur 3, armure +2, base +1`: how a number comes about. */
const spell = (parts: [label: string, value: number][]): string =>
  parts
    .flatMap(([label, value], at) =>
      at && !value ? [] : [`${label} ${at ? signed(value) : value}`],
    )
    .join(", ");

/** A number with its explanation, for the `why` partial. */
export interface Explained {
  value: string | number;
  why: string;
}

export const explainTerms = (terms: Term[]): Explained => ({
  value: sum(terms.map(({ value }) => value)),
  why: spell(terms.map(({ source, value }) => [termLabel(source), value])),
});

export function explainPool(test: TestData): string {
  const sign = { boost: 1, flaw: -1, reroll: 0 };
  return spell([
    [traitLabel(test), test.base],
    ...test.aspects.map(({ name, score, use }): [string, number] => [name, score * sign[use]]),
    [t("BM.Term.difficulty"), test.difficulty],
    ...test.parts.map(({ source, dice }): [string, number] => [termLabel(source), dice]),
  ]);
}

/** What paying `cost` Effort would take, in words, and whether that ticks Fatigue. Null if it cannot be paid. */
export function priceOf(
  model: MetalActor,
  cost: number,
): { terms: string[]; fatigue: boolean } | null {
  const boxes = orRefusal(() => model.pay(model.copy(), cost));
  if (boxes instanceof Refusal) return null;
  const terms = [
    ...(cost ? [t("BM.Card.effortCost", { cost })] : []),
    ...(boxes ? [t("BM.Card.fatigueCost", { boxes })] : []),
  ];
  return { terms, fatigue: boxes > 0 };
}

/** The skills in the alphabetical order of the viewer's language. */
export function skillOptions(): Record<string, string> {
  const options = SKILLS.map((skill) => [skill, t(`BM.Skill.${skill}`)] as const);
  return Object.fromEntries(options.sort(([, a], [, b]) => a.localeCompare(b, game.i18n.lang)));
}

/** Every difficulty, from `+1` down, with its name. Zero is spelled `+0`, as a plain `0` key would be listed first. */
export function difficultyOptions(): Record<string, string> {
  const options = DIFFICULTIES.flatMap(({ id, from, to }) =>
    range(to, from)
      .reverse()
      .map((value) => [difficultyKey(value), `${t(`BM.Difficulty.${id}`)} (${signed(value)})`]),
  );
  return Object.fromEntries(options);
}

export const difficultyKey = (value: number): string => (value < 0 ? `${value}` : `+${value}`);
