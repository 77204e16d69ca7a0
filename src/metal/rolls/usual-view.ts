/* Buttons that roll an actor's usual choices, and say what those are. */
import { orRefusal, Refusal } from "../../platform/core/refusal";
import { plural, t } from "../../platform/foundry/i18n";
import { findModel } from "../../platform/models/lookup";
import { MetalActor } from "../actors/metal-actor";
import { defenceAgainst } from "../attacks/assessment";
import { wordingOf } from "../debates/wording";
import type { Ask, Exchange, Hit } from "../rules/rolling/exchange";
import { situationOf, type Situation } from "../rules/rolling/situation";
import { hasYetToChoose, usualCost, usualRoll } from "../rules/rolling/usual";

export interface UsualView {
  /** `8 dés, Fureur du Nord, 3 Effort`; empty if it cannot be rolled. */
  terms: string;
  /** All that pressing it may spend. */
  effort: number;
}

function termsOf(situation: Situation, effort: number): string[] {
  const { roller } = situation;
  const { test, split, choices } = usualRoll(situation);
  const terms = [plural("BM.Count.dice", split.pool)];
  if (!test.rank && test.skill !== situation.skill) terms.push(t(`BM.Skill.${test.skill}`));
  for (const { name, use } of test.aspects)
    terms.push(use === "reroll" ? t("BM.Usual.reroll", { name }) : name);
  terms.push(
    ...roller.powers.filter(({ id }) => choices.powers.includes(id)).map(({ name }) => name),
  );
  if (split.risks > 0) terms.push(plural("BM.Count.risks", split.risks));
  if (test.blood > 0) terms.push(plural("BM.Count.blood", test.blood));
  if (choices.thrown) terms.push(t("BM.Usual.thrown"));
  if (effort > 0)
    terms.push(
      test.rank ? plural("BM.Count.boxes", effort) : t("BM.Card.effortCost", { cost: effort }),
    );
  return terms;
}

/** For a button that rolls the test `count` times. */
export function usualView(situation: Situation, count = 1): UsualView {
  const effort = usualCost(situation, count);
  const terms = orRefusal(() => termsOf(situation, effort));
  return { terms: terms instanceof Refusal ? "" : terms.join(", "), effort };
}

/** For one actor's button, which opens the roll window the first time. */
export function offerView(situation: Situation, count = 1): UsualView {
  const usual = usualView(situation, count);
  if (!hasYetToChoose(situation)) return usual;
  return { ...usual, terms: [usual.terms, t("BM.Usual.choose")].filter(Boolean).join(", ") };
}

/** For the `defend` partial. */
export interface DefendView {
  /** It rolls at once, or opens the roll window for someone who has yet to choose an aspect. */
  control: "metal.defend" | "metal.respond";
  ref: string;
  all: boolean;
  social: boolean;
  label: string;
  effort: number;
}

/** The button that answers these hits, which are all on one actor. */
export function defendView(exchange: Exchange, hits: readonly (Hit | Ask)[]): DefendView | null {
  const [first] = hits;
  const target = findModel(first?.actor ?? "", MetalActor);
  if (!first || !target) return null;
  const situation = situationOf(target.roller, defenceAgainst(exchange));
  const { terms, effort } = offerView(situation, hits.length);
  const label = [t(wordingOf(exchange).defend), terms].filter(Boolean).join(" · ");
  const control = hasYetToChoose(situation) ? "metal.respond" : "metal.defend";
  return { control, ref: first.id, all: hits.length > 1, social: exchange.social, label, effort };
}
