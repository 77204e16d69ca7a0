import { range } from "../../platform/core/numbers";
import { orRefusal, Refusal } from "../../platform/core/refusal";
import { plural, t } from "../../platform/foundry/i18n";
import { findModel, ownsUuid } from "../../platform/models/lookup";
import { MetalActor } from "../models/metal-actor";
import { handOf, resultOf, sacrificed, withAspect, withFacilities } from "../rules/rolled-test";
import { FACILITY_BONUS, isEven } from "../rules/test";
import { figurantNumbers } from "../settings";
import type { Play, TestData } from "./card-data";
import { explainPool, priceOf, traitLabel } from "./labels";
import { isOpen } from "./play";

export interface DieView {
  face: number;
  /** Its CSS classes, each of which changes its shape. */
  kinds: string;
  label: string;
}

export function dieView(face: number, marks: Record<string, boolean> = {}): DieView {
  const kinds = Object.entries({ even: isEven(face) && face > 0, ...marks }).flatMap(
    ([kind, marked]) => (marked ? [kind] : []),
  );
  const label = [face || null, ...kinds.map((kind) => t(`BM.Die.${kind}`))]
    .filter(Boolean)
    .join(", ");
  return { face, kinds: kinds.map((kind) => `bm-${kind}`).join(" "), label };
}

/** The aspects that could reroll dice now: those already activated for it, then those that still can be. */
function rerollOffers(test: TestData, model: MetalActor): object[] {
  if (test.facilities || test.dice.every(({ was }) => was)) return [];
  const offer = (id: string, name: string, score: number, cost: number): object[] => {
    const price = priceOf(model, cost);
    if (!price) return [];
    return [
      {
        id,
        name,
        price: [plural("BM.Count.dice", score), ...price.terms].join(", "),
        fatigue: price.fatigue,
      },
    ];
  };
  const ready = test.aspects.flatMap(({ id, name, score, use, spent }) =>
    use === "reroll" && !spent ? offer(id, name, score, 0) : [],
  );
  const others = model.aspects.flatMap((aspect) => {
    const added = orRefusal(() => withAspect(test, { ...aspect, use: "reroll", spent: false }));
    const barred = aspect.flaw || test.barred.includes(aspect.id) || added instanceof Refusal;
    return barred ? [] : offer(aspect.id, aspect.name, aspect.score, added.cost);
  });
  return [...ready, ...others];
}

function facilityOffer(test: TestData): object | null {
  if (resultOf(test).success || !test.dice.length) return null;
  const passed = orRefusal(() => withFacilities(test));
  if (passed instanceof Refusal) return { text: t("BM.Card.facilitiesTooFew") };
  const { risks } = handOf(test);
  const lost = [
    plural("BM.Count.qualities", passed.facilities),
    risks && plural("BM.Count.risks", risks),
  ]
    .filter(Boolean)
    .join(" + ");
  return {
    button: plural("BM.Card.facilitiesPass", passed.facilities),
    text: t("BM.Card.facilitiesCost", { lost }),
  };
}

function explainQualities(test: TestData): string {
  if (test.automatic) return t("BM.Why.automatic");
  const { bloodDice: blood, risks } = handOf(test);
  const evens = test.dice.slice(blood).filter(({ face }) => isEven(face)).length;
  return t("BM.Why.qualities", {
    evens,
    blood,
    risks: test.facilities ? 0 : risks,
    facilities: test.facilities,
  });
}

/** A test as `game.user` may see it, for the `test` partial. */
export function testView(play: Play, test: TestData): object {
  const { user } = game;
  const { id, name } = test;
  if (play.secret && !user.isGM) return { id, name, concealed: true };
  const model = findModel(test.actor, MetalActor);
  const { pool, risks, bloodDice } = handOf(test);
  const { total, success, critical, qualities } = resultOf(test);
  const open = model !== null && isOpen(play, test);
  const own = open && ownsUuid(user, test.actor);
  const rerolls = own ? rerollOffers(test, model) : [];
  const given = sacrificed(test);
  // A figurant's threshold tells how far its counter has gone.
  const knowsThreshold =
    !test.rank || user.isGM || (model?.showsNumbersTo(user) ?? figurantNumbers.get());
  const sums = [...test.dice.map(({ face }) => face), ...given.map(() => FACILITY_BONUS)];
  return {
    id,
    name,
    pool: {
      value: `${traitLabel(test)} · ${plural("BM.Count.dice", pool)}`,
      why: explainPool(test),
    },
    aspects: test.aspects.map((aspect) => ({ ...aspect, label: t(`BM.Use.${aspect.use}`) })),
    dice: test.dice.map(({ face, was }, at) => ({
      ...dieView(face, {
        blood: at < bloodDice,
        rerolled: was > 0,
        sacrificed: given.includes(at),
      }),
      pick: rerolls.length > 0 && !was,
    })),
    risked: range(1, risks).map(() =>
      dieView(0, { risked: true, sacrificed: test.facilities > 0 }),
    ),
    total: test.dice.length > 0 && {
      value: knowsThreshold ? `${total} ${success ? "≥" : "<"} ${test.threshold}` : total,
      why: sums.join(" + "),
    },
    outcome: critical
      ? "critical"
      : !success
        ? "failure"
        : test.automatic
          ? "automatic"
          : "success",
    success,
    qualities: { value: plural("BM.Count.qualities", qualities), why: explainQualities(test) },
    rerolls,
    facilities: own && facilityOffer(test),
    amend: open && user.isGM,
  };
}
