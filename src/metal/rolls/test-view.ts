import { nameIn } from "../../platform/core/names";
import { range, signed } from "../../platform/core/numbers";
import { orRefusal, Refusal } from "../../platform/core/refusal";
import { knownAs, plural, t } from "../../platform/foundry/i18n";
import { findModel } from "../../platform/models/lookup";
import { knowledgeOf } from "../../platform/secrecy/knowledge";
import { MetalActor } from "../actors/metal-actor";
import { grantedDice } from "../rules/amendment";
import {
  resultOf,
  sacrificedDice,
  splitPool,
  wasRerolled,
  withFacilities,
  type Die,
  type TestAspect,
} from "../rules/rolled-test";
import { givenPoolOf } from "../rules/rolling/asks";
import { thresholdAfterPaying } from "../rules/rolling/assemble";
import type { Exchange, TestData } from "../rules/rolling/exchange";
import { FACILITY_BONUS, isEven } from "../rules/test";
import { mayAnswer } from "./exchange-card";
import {
  costLabel,
  difficultyLabel,
  explainPool,
  priceOf,
  traitLabel,
  type Explained,
} from "./labels";
import { isStillOpen, rerollsOf } from "./second-chances";

export interface DieView {
  /** 0 draws a blank die. */
  face: number;
  /** The die's CSS classes, each of which changes its shape. */
  kinds: string;
  label: string;
}

type DieMark = "even" | "blood" | "rerolled" | "risked" | "sacrificed";

interface RerollOffer {
  id: string;
  name: string;
  price: string;
  fatigue: boolean;
}

interface FacilityOffer {
  /** Absent when the even dice are too few. */
  button?: string;
  text: string;
}

interface ConcealedTestView {
  id: string;
  name: string;
  concealed: true;
}

/** For a viewer who may not know the roller's pools. */
interface OutcomeView extends Pick<
  OpenTestView,
  "id" | "name" | "outcome" | "success" | "reasons"
> {
  /** Null in a clash, where they would give away Menace or cover. */
  qualities: string | null;
  outcomeOnly: true;
}

/** What went into a test besides its skill, for the `tags` partial. */
export interface TestTags {
  aspects: (TestAspect & { label: string })[];
  /** The test's difficulty and cost, if it has any. */
  terms: string[];
}

interface OpenTestView extends TestTags {
  id: string;
  name: string;
  pool: Explained;
  dice: (DieView & { pick: boolean })[];
  risked: DieView[];
  total: Explained | null;
  outcome: "critical" | "failure" | "automatic" | "success";
  success: boolean;
  qualities: Explained;
  rerolls: RerollOffer[];
  facilities: FacilityOffer | null;
  amend: boolean;
  /** Why the GM has corrected the test. */
  reasons: string[];
}

export type TestView = ConcealedTestView | OutcomeView | OpenTestView;

/** A risked die, which is not rolled, has no face. */
export function dieView(face: number | null, marks: DieMark[] = []): DieView {
  const kinds: DieMark[] = face !== null && isEven(face) ? ["even", ...marks] : marks;
  const words = kinds.map((kind) => t(`BM.Die.${kind}`));
  return {
    face: face ?? 0,
    kinds: kinds.map((kind) => `bm-${kind}`).join(" "),
    label: (face === null ? words : [face, ...words]).join(", "),
  };
}

function marksOf(test: TestData, die: Die, position: number): DieMark[] {
  const marks: DieMark[] = [];
  if (position < splitPool(test).bloodDice) marks.push("blood");
  if (wasRerolled(die)) marks.push("rerolled");
  if (sacrificedDice(test).includes(position)) marks.push("sacrificed");
  return marks;
}

function rerollOffers(test: TestData, model: MetalActor): RerollOffer[] {
  return rerollsOf(test, model).flatMap(({ id, name, score, cost }) => {
    const price = priceOf(model, cost);
    if (!price) return [];
    const terms = [plural("BM.Count.dice", score), ...price.terms];
    const threshold = thresholdAfterPaying(test, model.reserves, price.left);
    if (threshold > test.threshold) terms.push(t("BM.Card.thresholdRises", { threshold }));
    return { id, name, price: terms.join(", "), fatigue: price.fatigue };
  });
}

function facilityOffer(test: TestData): FacilityOffer | null {
  if (resultOf(test).success || !test.dice.length) return null;
  const passed = orRefusal(() => withFacilities(test));
  if (passed instanceof Refusal) return { text: t("BM.Card.facilitiesTooFew") };
  const { risks } = splitPool(test);
  const lost = [plural("BM.Count.qualities", passed.facilities)];
  if (risks > 0) lost.push(plural("BM.Count.risks", risks));
  return {
    button: plural("BM.Card.facilitiesPass", passed.facilities),
    text: t("BM.Card.facilitiesCost", { lost: lost.join(" + ") }),
  };
}

export function outcomeOf(test: TestData): OpenTestView["outcome"] {
  const { success, critical } = resultOf(test);
  if (critical) return "critical";
  if (!success) return "failure";
  return test.automatic ? "automatic" : "success";
}

function explainTotal(test: TestData): Explained | null {
  if (!test.dice.length) return null;
  const { total, success } = resultOf(test);
  const faces = test.dice.map(({ face }) => face);
  const bonuses = sacrificedDice(test).map(() => FACILITY_BONUS);
  return {
    value: `${total} ${success ? "≥" : "<"} ${test.threshold}`,
    why: [...faces, ...bonuses].join(" + "),
  };
}

function explainRolledQualities(test: TestData): string {
  if (test.automatic) return t("BM.Why.automatic");
  const { bloodDice: blood, risks } = splitPool(test);
  const evens = test.dice.slice(blood).filter(({ face }) => isEven(face)).length;
  return t("BM.Why.qualities", {
    evens,
    blood,
    risks: test.facilities ? 0 : risks,
    facilities: test.facilities,
  });
}

/** What the GM has granted, such as `+2 dés (MJ)`. `key` names the unit. */
const grantLabel = (key: string, count: number): string =>
  t("BM.Amend.granted", { amount: `${count < 0 ? "−" : "+"}${plural(key, Math.abs(count))}` });

function explainQualities(test: TestData): string {
  const rolled = explainRolledQualities(test);
  const { grantedQualities: granted } = test;
  return granted ? `${rolled} · ${t("BM.Term.granted")} ${signed(granted)}` : rolled;
}

export function tagsOf(test: TestData): TestTags {
  const aspects = test.aspects.map((aspect) => ({ ...aspect, label: t(`BM.Use.${aspect.use}`) }));
  const terms: string[] = [];
  if (test.difficulty !== 0) terms.push(difficultyLabel(test.difficulty));
  if (grantedDice(test) !== 0) terms.push(grantLabel("BM.Count.dice", grantedDice(test)));
  if (test.grantedQualities !== 0 && resultOf(test).success)
    terms.push(grantLabel("BM.Count.qualities", test.grantedQualities));
  if (test.paid > 0) terms.push(costLabel(test));
  return { aspects, terms };
}

function outcomeView(test: TestData, name: string): OutcomeView {
  const { success, qualities } = resultOf(test);
  const isClash = test.purpose === "attack" || test.purpose === "defence";
  return {
    id: test.id,
    name,
    outcome: outcomeOf(test),
    success,
    qualities: success && !isClash ? plural("BM.Count.qualities", qualities) : null,
    reasons: test.reasons,
    outcomeOnly: true,
  };
}

/** A test as `game.user` may see it, for the `test` partial. */
export function testView(exchange: Exchange, test: TestData): TestView {
  const { user } = game;
  const { id } = test;
  const known = knowledgeOf(nameIn(test));
  const name = knownAs(known);
  if (exchange.secret && !user.isGM) return { id, name, concealed: true };
  if (!known.traits && givenPoolOf(exchange, id)?.user !== user.id) return outcomeView(test, name);
  const model = findModel(test.actor, MetalActor);
  const { pool, risks } = splitPool(test);
  const { success, qualities } = resultOf(test);
  const open = model !== null && isStillOpen(exchange, test, model);
  const own = open && mayAnswer(user, exchange, test);
  const rerolls = own ? rerollOffers(test, model) : [];
  return {
    id,
    name,
    pool: {
      value: `${traitLabel(test)} · ${plural("BM.Count.dice", pool)}`,
      why: explainPool(test),
    },
    ...tagsOf(test),
    dice: test.dice.map((die, position) => ({
      ...dieView(die.face, marksOf(test, die, position)),
      pick: rerolls.length > 0 && !wasRerolled(die),
    })),
    risked: range(1, risks).map(() =>
      dieView(null, test.facilities > 0 ? ["risked", "sacrificed"] : ["risked"]),
    ),
    total: explainTotal(test),
    outcome: outcomeOf(test),
    success,
    qualities: { value: plural("BM.Count.qualities", qualities), why: explainQualities(test) },
    rerolls,
    facilities: own ? facilityOffer(test) : null,
    amend: open && user.isGM,
    reasons: test.reasons,
  };
}
