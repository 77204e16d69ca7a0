import type { CombatantModel } from "../../platform/combat/models";
import { sum } from "../../platform/core/numbers";
import { plural, t } from "../../platform/foundry/i18n";
import { modelIn } from "../../platform/models/lookup";
import { explainTerms, priceOf, skillOptions } from "../cards/labels";
import { CharacterModel, lossCounter, lossOf } from "../models/character";
import { FigurantModel } from "../models/figurant";
import { MetalActor } from "../models/metal-actor";
import { ASPECT_COST } from "../rules/pool";
import { actionsFrom, mayChoose, NO_EDGE, SPECIALITY, stanceOf } from "./conflict";

function choicesView(combatant: CombatantModel, model: MetalActor): object {
  const { skill, edge, terms } = stanceOf(combatant);
  const aspects = model.aspects
    .filter(({ flaw }) => !flaw)
    .map(({ id, name, score }) => [id, `${name} (${score})`]);
  const edges =
    model instanceof FigurantModel
      ? {
          [NO_EDGE]: t("BM.Rank.standard"),
          [SPECIALITY]: model.speciality || t("BM.Rank.speciality"),
        }
      : { [NO_EDGE]: t("BM.Tracker.noAspect"), ...Object.fromEntries(aspects) };
  return { skill, skills: skill && skillOptions(), edge, edges, initiative: explainTerms(terms) };
}

/** The ways to get more actions this passe. */
function offersView(combatant: CombatantModel, model: MetalActor): object[] {
  if (!combatant.combat.round || combatant.count("bought") || model.isOut) return [];
  if (model instanceof FigurantModel) {
    const actions = model.profile.pushedActions - model.profile.actions;
    return actions
      ? [
          {
            label: t("BM.Tracker.push"),
            gain: plural("BM.Count.actions", actions),
            price: t("BM.Tracker.oneBox"),
          },
        ]
      : [];
  }
  const price = priceOf(model, ASPECT_COST);
  if (!price) return [];
  return model.aspects.flatMap(({ id, name, score, flaw }) => {
    const actions = flaw ? 0 : actionsFrom(combatant, score);
    return actions
      ? [
          {
            aspect: id,
            label: name,
            gain: plural("BM.Count.actions", actions),
            price: price.terms.join(", "),
            fatigue: price.fatigue,
          },
        ]
      : [];
  });
}

function numbersView(combatant: CombatantModel, model: MetalActor): object {
  const wounds =
    model instanceof CharacterModel
      ? model.wounds.filter(({ conflict }) => conflict === combatant.combat.parent.id)
      : [];
  const noted = (["weakness", "tension"] as const).flatMap((counter) => {
    const losses = wounds.filter((wound) => lossCounter(wound) === counter).map(lossOf);
    const name = t(`BM.Counter.${counter}`);
    return sum(losses)
      ? [
          {
            value: `+${sum(losses)} ${name}`,
            why: t("BM.Wound.noted", { loss: losses.join(" + "), counter: name }),
          },
        ]
      : [];
  });
  return {
    effort: model instanceof CharacterModel && { value: model.effort },
    counter: model instanceof FigurantModel && `${model.ticked}/${model.size}`,
    threshold: { value: model.threshold, why: t("BM.Why.threshold") },
    rupture: explainTerms(model.ruptureTerms(combatant.combat.mode === "social", combatant)),
    noted,
  };
}

export function row(combatant: CombatantModel): object {
  const model = modelIn(combatant.actor, MetalActor);
  if (!model) return {};
  const { user } = game;
  const own = model.parent.isOwner;
  const knows = model.showsNumbersTo(user);
  return {
    id: combatant.parent.id,
    name: model.name,
    own,
    numbers: knows && numbersView(combatant, model),
    powers: knows || model.parent.hasPlayerOwner ? model.maintained : [],
    choices: own && mayChoose(user, combatant) && choicesView(combatant, model),
    offers: own ? offersView(combatant, model) : [],
    fled: model.state === "fled",
  };
}
