import { iconPath } from "../../platform/core/system";
import { withShares } from "../../platform/effects/view";
import { labelled, t } from "../../platform/foundry/i18n";
import { isCopy } from "../../platform/models/copies";
import { conditionViews, type ConditionView } from "../cards/condition-views";
import type { FighterModel } from "../models/fighter";
import { fighterInPlay } from "../models/world";
import { characteristicShares } from "../rules/fighter/effect-shares";
import {
  CHARACTERISTICS,
  FATIGUE,
  SKILLS,
  type Characteristic,
  type CombatStyle,
  type Fighter,
} from "../rules/fighter/fighter";
import { PARTS } from "../rules/fighter/location";
import { BODIES } from "../rules/fighter/templates";
import { FIST, HANDS } from "../rules/fighter/weapon";
import { bodyView, locationViews, type BodyView, type LocationView } from "./body-views";
import { armourView, weaponView, type ArmourView, type WeaponView } from "./gear-views";
import { characteristicName, NONE, skillView, type SkillView } from "./skill-views";
import { figureViews, type FigureView } from "./total-views";

interface CharacteristicView {
  id: Characteristic;
  label: string;
  value: number | string;
  /** Empty unless an effect changes it. */
  why: string;
  stored: number | null;
}

/** What a fighter's sheet shows. `stored` is what a field edits: the value before any active effect. */
export interface FighterView {
  characteristics: CharacteristicView[];
  figures: FigureView[];
  fatigues: { value: number; label: string; selected: boolean }[];
  styles: (SkillView & { stored: CombatStyle | undefined })[];
  skills: SkillView[];
  otherSkills: (SkillView & { name: string })[];
  movement: string;
  abilities: string;
  weapons: WeaponView[];
  armours: ArmourView[];
  locations: LocationView[];
  body: BodyView;
  bodies: Record<string, string>;
  conditions: ConditionView[];
  hands: Record<string, string>;
  parts: Record<string, string>;
  /** Whether the fighter's tokens are linked to it. Null on a token's own sheet. */
  link: { on: boolean; isCopy: boolean } | null;
}

function characteristicView(
  model: FighterModel,
  fighter: Fighter,
  id: Characteristic,
): CharacteristicView {
  const label = characteristicName(id);
  const value = model.characteristics[id] ?? NONE;
  const shares = characteristicShares(fighter, id);
  const why = shares.length ? `${label} ${withShares(value, shares)}` : "";
  return { id, label, value, why, stored: model._source.characteristics[id] };
}

export function fighterView(model: FighterModel): FighterView {
  const { parent: actor, _source: stored } = model;
  const imageOf = (id: string): string => actor.items.get(id)?.img ?? iconPath("punch");
  const fighter = fighterInPlay(model);
  const locations = locationViews(fighter);
  return {
    characteristics: CHARACTERISTICS.map((id) => characteristicView(model, fighter, id)),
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
    skills: SKILLS.map((skill) => skillView(fighter, skill)),
    otherSkills: fighter.otherSkills.map((skill) => ({
      ...skillView(fighter, skill),
      name: skill.name,
    })),
    movement: model.movement,
    abilities: model.abilities,
    weapons: [...fighter.weapons, FIST].map((weapon) =>
      weaponView(fighter, weapon, imageOf(weapon.id)),
    ),
    armours: fighter.armours.map((armour) => armourView(fighter, armour, imageOf(armour.id))),
    locations,
    body: bodyView(locations, model.drawing),
    bodies: labelled("BM.D100.Body", BODIES),
    conditions: conditionViews(model, fighter, { withOffers: true, withCrosses: true }),
    hands: labelled("BM.D100.Hand", HANDS),
    parts: labelled("BM.D100.Part", PARTS),
    link: actor.isToken ? null : { on: actor.prototypeToken.actorLink, isCopy: isCopy(actor) },
  };
}
