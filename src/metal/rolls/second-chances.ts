/* What a roller may still do about a test: reroll some of its dice, or pass it with facilities. */
import { orRefusal, Refusal } from "../../platform/core/refusal";
import { findModel } from "../../platform/models/lookup";
import { FigurantModel } from "../actors/figurant";
import { MetalActor } from "../actors/metal-actor";
import { isTriggerOver } from "../god-weapons/powers/activations";
import { wasRerolled, withAspect, withFacilities, type TestAspect } from "../rules/rolled-test";
import { isCorrectable, type Exchange, type TestData } from "../rules/rolling/exchange";
import { paymentOf } from "../rules/rolling/reserves";
import { isPastCareNow } from "../wounds/care";

interface Reroll extends Pick<TestAspect, "id" | "name" | "score"> {
  /** In Effort. */
  cost: number;
}

export const isStillOpen = (exchange: Exchange, test: TestData, model: MetalActor): boolean =>
  isCorrectable(exchange, test) && !isPastCareNow(test) && !isTriggerOver(model, test);

/** The aspects that could reroll dice now: those already activated for it, then those that the roller can still pay for. */
export function rerollsOf(test: TestData, model: MetalActor): Reroll[] {
  if (test.facilities > 0 || test.dice.every(wasRerolled)) return [];
  const activated = test.aspects
    .filter(({ use, spent }) => use === "reroll" && !spent)
    .map((aspect) => ({ ...aspect, cost: 0 }));
  const others = model.aspects.flatMap((aspect) => {
    if (aspect.flaw || test.barred.includes(aspect.id)) return [];
    const added = orRefusal(() => withAspect(test, { ...aspect, use: "reroll", spent: false }));
    return added instanceof Refusal ? [] : { ...aspect, cost: added.cost };
  });
  return [...activated, ...others].filter(({ cost }) => paymentOf(model.reserves, cost));
}

/** Whether nothing may go on by itself past this test, as its roller could still change it. Nobody waits for the GM's figurants. */
export function hasSecondChance(exchange: Exchange, test: TestData): boolean {
  const model = findModel(test.actor, MetalActor);
  if (!model || !isStillOpen(exchange, test, model)) return false;
  if (model instanceof FigurantModel && !model.parent.hasPlayerOwner) return false;
  const mayUseFacilities = !(orRefusal(() => withFacilities(test)) instanceof Refusal);
  return mayUseFacilities || rerollsOf(test, model).length > 0;
}
