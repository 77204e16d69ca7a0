import { signed, sum } from "../../platform/core/numbers";
import { iconPath } from "../../platform/core/system";
import { labelled, t } from "../../platform/foundry/i18n";
import { conditionViews, type ConditionView } from "../cards/condition-views";
import type { FighterModel } from "../models/fighter";
import { formatFormula } from "../rules/arithmetic/formula";
import {
  actionPoints,
  CHARACTERISTICS,
  damageModifier,
  FATIGUE,
  healingRate,
  SKILLS,
  type Characteristic,
  type CombatStyle,
  type Fighter,
} from "../rules/fighter/fighter";
import { PARTS } from "../rules/fighter/location";
import { initiativeTerms } from "../rules/fighter/rating";
import { FIST, HANDS } from "../rules/fighter/weapon";
import { bodyPartViews, locationViews, type BodyPartView, type LocationView } from "./body-views";
import { armourView, weaponView, type ArmourView, type WeaponView } from "./gear-views";
import { characteristicName, skillView, type SkillView } from "./skill-views";

/** A number that derives from the characteristics. */
interface FigureView {
  id: string;
  value: number | string;
  label: string;
  why: string;
}

/** `stored` is what a field edits: the value before any active effect. */
export interface FighterView {
  characteristics: { id: Characteristic; label: string; value: number; stored: number }[];
  figures: FigureView[];
  fatigues: { value: number; label: string; selected: boolean }[];
  styles: (SkillView & { stored: CombatStyle | undefined })[];
  skills: (SkillView & { stored: number })[];
  weapons: WeaponView[];
  armours: ArmourView[];
  locations: LocationView[];
  body: BodyPartView[];
  conditions: ConditionView[];
  hands: Record<string, string>;
  parts: Record<string, string>;
  /** Whether its tokens share its sheet. Null on a token's own sheet. */
  link: { on: boolean } | null;
}

function modifierText(fighter: Fighter): string {
  const dice = damageModifier(fighter);
  const formula = formatFormula({ dice, bonus: 0 });
  return sum(dice) > 0 ? `+${formula}` : formula.replace("-", "−");
}

function figureViews(fighter: Fighter): FigureView[] {
  const initiative = initiativeTerms(fighter);
  const figures = {
    actionPoints: actionPoints(fighter),
    modifier: modifierText(fighter),
    initiative: signed(sum(Object.values(initiative))),
    healingRate: healingRate(fighter),
  };
  return Object.entries(figures).map(([id, value]) => ({
    id,
    value,
    label: t(`BM.D100.Sheet.${id}`),
    why: t(`BM.D100.Why.${id}`, initiative),
  }));
}

export function fighterView(model: FighterModel): FighterView {
  const { parent: actor, _source: stored } = model;
  const imageOf = (id: string): string => actor.items.get(id)?.img ?? iconPath("punch");
  const fighter = model.asFighter();
  const locations = locationViews(fighter);
  return {
    characteristics: CHARACTERISTICS.map((id) => ({
      id,
      label: characteristicName(id),
      value: fighter.characteristics[id],
      stored: stored.characteristics[id],
    })),
    figures: figureViews(fighter),
    fatigues: FATIGUE.map((id, level) => ({
      value: level,
      label: t(`BM.D100.Fatigue.${id}`),
      selected: level === fighter.fatigue,
    })),
    styles: fighter.styles.map((style, index) => ({
      ...skillView(fighter, style),
      stored: stored.styles[index],
    })),
    skills: SKILLS.map((skill) => ({
      ...skillView(fighter, skill),
      stored: stored.training[skill],
    })),
    weapons: [...fighter.weapons, FIST].map((weapon) =>
      weaponView(fighter, weapon, imageOf(weapon.id)),
    ),
    armours: fighter.armours.map((armour) => armourView(fighter, armour, imageOf(armour.id))),
    locations,
    body: bodyPartViews(locations),
    conditions: conditionViews(model, fighter, { withButtons: true }),
    hands: labelled("BM.D100.Hand", HANDS),
    parts: labelled("BM.D100.Part", PARTS),
    link: actor.isToken ? null : { on: actor.prototypeToken.actorLink },
  };
}
