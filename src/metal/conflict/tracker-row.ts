import type { CombatantModel } from "../../platform/combat/models";
import type { RowState } from "../../platform/combat/ruleset";
import { sum } from "../../platform/core/numbers";
import { knownAs, plural, t } from "../../platform/foundry/i18n";
import { modelIn } from "../../platform/models/lookup";
import { knowledgeOf } from "../../platform/secrecy/knowledge";
import { CharacterModel } from "../actors/character";
import { FigurantModel } from "../actors/figurant";
import { MetalActor } from "../actors/metal-actor";
import { heldViews, type HeldView } from "../conditions/view";
import { wordingOf, type Wording } from "../debates/wording";
import {
  aspectOptions,
  explainTerms,
  priceOf,
  skillOptions,
  type Explained,
  type SelectOptions,
} from "../rolls/labels";
import { hasWithdrawn } from "../rules/overrun";
import { ASPECT_COST } from "../rules/pool";
import type { Power } from "../rules/rolling/roller";
import { ownStrengths } from "../rules/scene-aspects";
import { lossCounter, lossOf } from "../rules/wounds";
import { carriedWeaponViews, type CarriedWeaponView } from "../weapons/view";
import { actionsFrom, engagementOf, mayChooseEngagement, NO_BONUS, SPECIALITY } from "./engagement";
import { turnOffers, type TurnOffers } from "./turn-offers";

export interface EngagementView {
  skill: string;
  skills: SelectOptions | null;
  initiativeBonus: string;
  initiativeBonuses: SelectOptions;
  initiative: Explained;
}

/** A way to get more actions this passe. */
interface ActionOffer {
  aspect?: string;
  label: string;
  gain: string;
  price: string;
  fatigue?: boolean;
}

interface NumbersView {
  effort: { value: number } | null;
  /** A figurant's boxes. `share` is the part that is ticked, in percent. */
  counter: { ticked: number; size: number; share: number } | null;
  threshold: Explained;
  rupture: Explained;
  /** The losses that will land when the conflict ends. */
  noted: Explained[];
}

interface TrackerRowView {
  id: string | null;
  name: string;
  own: boolean;
  numbers: NumbersView | null;
  powers: Power[];
  conditions: HeldView[];
  choices: EngagementView | null;
  offers: ActionOffer[];
  turn: TurnOffers | null;
  carried: CarriedWeaponView[];
  withdrawn: boolean;
  social: boolean;
  words: Wording;
}

function bonusOptions(model: MetalActor): SelectOptions {
  if (model instanceof FigurantModel) {
    return {
      [NO_BONUS]: t("BM.Rank.standard"),
      [SPECIALITY]: model.speciality || t("BM.Rank.speciality"),
    };
  }
  const strengths = ownStrengths(model.aspects);
  return { [NO_BONUS]: t("BM.Tracker.noAspect"), ...aspectOptions(strengths) };
}

export function engagementView(combatant: CombatantModel, model: MetalActor): EngagementView {
  const { skill, initiativeBonus, terms } = engagementOf(combatant);
  return {
    skill,
    skills: skill ? skillOptions() : null,
    initiativeBonus,
    initiativeBonuses: bonusOptions(model),
    initiative: explainTerms(terms),
  };
}

function actionOffers(combatant: CombatantModel, model: MetalActor): ActionOffer[] {
  if (!combatant.combat.isStarted || combatant.count("bought") || model.isOut) return [];
  if (model instanceof FigurantModel) {
    const actions = model.profile.pushedActions - model.profile.actions;
    if (actions === 0) return [];
    const gain = plural("BM.Count.actions", actions);
    return [{ label: t("BM.Tracker.push"), gain, price: t("BM.Tracker.oneBox") }];
  }
  const price = priceOf(model, ASPECT_COST);
  if (!price) return [];
  return model.aspects.flatMap(({ id, name, score, flaw }) => {
    const actions = flaw ? 0 : actionsFrom(combatant, score);
    if (actions === 0) return [];
    const gain = plural("BM.Count.actions", actions);
    return { aspect: id, label: name, gain, price: price.terms.join(", "), fatigue: price.fatigue };
  });
}

function notedLosses(combatant: CombatantModel, character: CharacterModel): Explained[] {
  const wounds = character.wounds.filter(({ conflict }) => conflict === combatant.combat.parent.id);
  return (["weakness", "tension"] as const).flatMap((counter) => {
    const losses = wounds.filter((wound) => lossCounter(wound) === counter).map(lossOf);
    if (sum(losses) === 0) return [];
    const name = t(`BM.Counter.${counter}`);
    return {
      value: `+${sum(losses)} ${name}`,
      why: t("BM.Wound.noted", { loss: losses.join(" + "), counter: name }),
    };
  });
}

const counterView = ({ ticked, size }: FigurantModel): NumbersView["counter"] => ({
  ticked,
  size,
  share: Math.round((100 * ticked) / Math.max(1, size)),
});

function numbersView(combatant: CombatantModel, model: MetalActor): NumbersView {
  return {
    effort: model instanceof CharacterModel ? { value: model.effort } : null,
    counter: model instanceof FigurantModel ? counterView(model) : null,
    threshold: { value: model.threshold, why: t("BM.Why.threshold") },
    rupture: explainTerms(model.ruptureTerms(combatant.combat.mode === "social", combatant)),
    noted: model instanceof CharacterModel ? notedLosses(combatant, model) : [],
  };
}

export function trackerRowView(
  combatant: CombatantModel,
  { isInBand, actions }: RowState,
): TrackerRowView | null {
  const model = modelIn(combatant.actor, MetalActor);
  if (!model) return null;
  const { user } = game;
  const own = model.parent.isOwner;
  const known = knowledgeOf(combatant.parent);
  const social = combatant.combat.mode === "social";
  return {
    id: combatant.parent.id,
    name: knownAs(known),
    own,
    numbers: known.numbers ? numbersView(combatant, model) : null,
    powers: known.traits ? model.maintained : [],
    conditions: heldViews([model]),
    choices:
      own && !isInBand && mayChooseEngagement(user, combatant)
        ? engagementView(combatant, model)
        : null,
    offers: own && actions.total > 0 ? actionOffers(combatant, model) : [],
    turn: own && combatant.isCurrent && actions.left > 0 ? turnOffers(combatant, model) : null,
    carried: own && !social ? carriedWeaponViews(model) : [],
    withdrawn: hasWithdrawn(model.state),
    social,
    words: wordingOf({ social }),
  };
}
