import { signed, sum } from "../../platform/core/numbers";
import { iconPath } from "../../platform/core/system";
import { labelled, t } from "../../platform/foundry/i18n";
import { macroData } from "../../platform/ui/hotbar";
import { effectViews } from "../cards/effect-views";
import { explain, reasonOf, skillName, textOf } from "../cards/play-views";
import type { FighterModel } from "../models/fighter";
import { initiativeTerms, rate, type Attempt } from "../rules/abilities";
import {
  armourAt,
  byFace,
  hitPoints,
  locationName,
  maxHitPoints,
  PARTS,
  woundAt,
} from "../rules/body";
import {
  actionPoints,
  BASES,
  CHARACTERISTICS,
  damageModifier,
  FATIGUE,
  healingRate,
  knows,
  SKILLS,
  skillValue,
  type Fighter,
  type Skill,
  type Style,
} from "../rules/fighter";
import { formatFormula } from "../rules/formula";
import { gradedSkill } from "../rules/rolls";
import {
  barToWield,
  FIST,
  HANDS,
  is,
  isDisabled,
  skillWith,
  weaponName,
  type Weapon,
} from "../rules/weapons";
import { herculeanTenth } from "../settings";

const short = (id: string): string => t(`BM.D100.Characteristic.${id}`);

function chanceView(
  fighter: Fighter,
  attempt: Attempt,
): { label: string; chance: number; why: string; lowered: boolean } {
  const rating = rate(fighter, attempt);
  const chance = gradedSkill(rating.base, rating.grade, herculeanTenth.get());
  return { label: skillName(rating), chance, why: explain(rating), lowered: chance < rating.base };
}

function skillView(fighter: Fighter, skill: Skill | Style): object {
  const isStyle = typeof skill !== "string";
  const ref = isStyle ? skill.id : skill;
  const view = chanceView(fighter, { skill });
  const macro = {
    call: "d100.test",
    input: { actor: fighter.id, skill: ref },
    name: view.label,
    img: iconPath("rolling-dices"),
  };
  return {
    ...view,
    ref,
    total: skillValue(fighter, skill),
    known: isStyle || knows(fighter, skill),
    base: BASES[isStyle ? "style" : skill].map(short).join(" + "),
    macro: macroData(macro),
  };
}

function weaponView(fighter: Fighter, weapon: Weapon, img: string): object {
  const { id, damage, size, reach, hand, traits, armourPoints, hitPoints: max, wear } = weapon;
  const ranged = is(weapon, "ranged");
  const bar = barToWield(fighter, weapon);
  const facts = [
    t(`BM.D100.Size.${size}`),
    !ranged && t(`BM.D100.Reach.${reach}`),
    ...traits.map((trait) => t(`BM.D100.Trait.${trait}`)),
  ];
  const name = textOf(weaponName(weapon));
  const uuid = weapon !== FIST && `${fighter.id}.Item.${id}`;
  const macro = {
    call: "d100.attack",
    input: { actor: fighter.id, weapon: uuid || id },
    name,
    img,
  };
  return {
    ...chanceView(fighter, { skill: skillWith(fighter, weapon), use: ranged ? "ranged" : "melee" }),
    ...{
      id,
      uuid,
      name,
      img,
      damage,
      hand,
      natural: is(weapon, "natural"),
      stowed: bar === "stowed",
    },
    grip: t(`BM.D100.Hand.${is(weapon, "twoHanded") ? "both" : hand}`),
    facts: facts.filter(Boolean).join(" · "),
    points:
      max > 0 &&
      t("BM.D100.Line.weaponPoints", { armourPoints, left: Math.max(0, max - wear), max }),
    reason: bar !== "stowed" && reasonOf(bar),
    macro: macroData(macro),
  };
}

/** The locations in d20 order, and gathered by the part of the diagram where they are drawn. */
function bodyView(fighter: Fighter): { locations: object[]; body: object[] } {
  const views = byFace(fighter).map((location, at, sorted) => {
    const from = (sorted[at - 1]?.upTo ?? 0) + 1;
    const upTo = at === sorted.length - 1 ? 20 : location.upTo;
    const layers = armourAt(fighter, location);
    return {
      ...location,
      label: textOf(locationName(location)),
      faces: from < upTo ? `${from}–${upTo}` : from > upTo ? "–" : from,
      left: hitPoints(fighter, location),
      max: maxHitPoints(fighter, location),
      armour: { value: layers.worn + layers.natural, why: t("BM.D100.Why.armour", layers) },
      wound: location.damage ? woundAt(fighter, location) : "",
      disabled: isDisabled(fighter, location),
    };
  });
  const body = PARTS.flatMap((part) => {
    const locations = views.filter((location) => location.part === part);
    const wound = ["major", "serious", "minor"].find((level) =>
      locations.some((place) => place.wound === level),
    );
    return locations.length ? [{ part, locations, wound }] : [];
  });
  return { locations: views, body };
}

function figuresView(fighter: Fighter): object[] {
  const initiative = initiativeTerms(fighter);
  const modifier = formatFormula({ dice: damageModifier(fighter), bonus: 0 });
  return Object.entries({
    actionPoints: actionPoints(fighter),
    modifier: modifier.replace(/^(?=[1-9])/, "+").replace("-", "−"),
    initiative: signed(sum(Object.values(initiative))),
    healingRate: healingRate(fighter),
  }).map(([id, value]) => ({
    id,
    value,
    label: t(`BM.D100.Sheet.${id}`),
    why: t(`BM.D100.Why.${id}`, initiative),
  }));
}

export function fighterView(model: FighterModel): object {
  const imgOf = (id: string): string => model.parent.items.get(id)?.img ?? iconPath("punch");
  const fighter = model.asFighter();
  const { characteristics, training, styles } = model._source;
  return {
    characteristics: CHARACTERISTICS.map((id) => ({
      id,
      label: short(id),
      value: fighter.characteristics[id],
      stored: characteristics[id],
    })),
    figures: figuresView(fighter),
    fatigues: FATIGUE.map((id, value) => ({
      value,
      label: t(`BM.D100.Fatigue.${id}`),
      selected: value === fighter.fatigue,
    })),
    styles: fighter.styles.map((style, at) => ({
      ...skillView(fighter, style),
      stored: styles[at],
    })),
    skills: SKILLS.map((skill) => ({ ...skillView(fighter, skill), stored: training[skill] })),
    weapons: [...fighter.weapons, FIST].map((weapon) =>
      weaponView(fighter, weapon, imgOf(weapon.id)),
    ),
    armours: fighter.armours.map((armour) => ({
      ...armour,
      img: imgOf(armour.id),
      uuid: `${fighter.id}.Item.${armour.id}`,
      facts: armour.covers.map((part) => t(`BM.D100.Part.${part}`)).join(", "),
    })),
    ...bodyView(fighter),
    effects: effectViews(model, fighter),
    hands: labelled("BM.D100.Hand", HANDS),
    parts: labelled("BM.D100.Part", PARTS),
  };
}
