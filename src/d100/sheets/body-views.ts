/* The hit locations on a fighter's sheet. */
import { withEffectNames } from "../../platform/effects/view";
import { t } from "../../platform/foundry/i18n";
import { labelText } from "../cards/labels";
import type { ExplainedNumber } from "../cards/log-views";
import type { Wound } from "../rules/arithmetic/damage";
import {
  armourAt,
  hitPoints,
  hitPointsByFormula,
  locationsInD20Order,
  maxHitPoints,
  woundAt,
} from "../rules/fighter/body";
import { hitPointShares } from "../rules/fighter/effect-shares";
import type { Fighter } from "../rules/fighter/fighter";
import { locationName, PARTS, type HitLocation, type Part } from "../rules/fighter/location";
import { isDisabled } from "../rules/fighter/state";
import { bodyOf, type Body } from "../rules/fighter/templates";
import { totalView, type TotalView } from "./total-views";

export interface LocationView extends HitLocation {
  label: string;
  faces: string;
  left: number;
  typed: TotalView;
  /** Names the effects on its hit points; empty with none. */
  why: string;
  armour: ExplainedNumber;
  wound: Wound | null;
  disabled: boolean;
}

/** One part of the diagram, with the locations that are drawn there and the worst of their wounds. */
export interface BodyPartView {
  part: Part;
  locations: LocationView[];
  wound: Wound | undefined;
  /** The wound of each leg on one side. The d20 lists legs from the back. */
  legWounds: Record<"hind" | "middle" | "fore", Wound | undefined>;
}

function faceRange(from: number, upTo: number): string {
  if (from > upTo) return "–";
  return from === upTo ? String(from) : `${from}–${upTo}`;
}

export function locationViews(fighter: Fighter): LocationView[] {
  const sorted = locationsInD20Order(fighter);
  return sorted.map((location, index) => {
    const from = (sorted[index - 1]?.upTo ?? 0) + 1;
    const upTo = location === sorted.at(-1) ? 20 : location.upTo;
    const label = labelText(locationName(location));
    const layers = armourAt(fighter, location);
    return {
      ...location,
      label,
      faces: faceRange(from, upTo),
      left: hitPoints(fighter, location),
      typed: totalView({
        field: `system.locations.${location.id}.printed`,
        label: t("BM.D100.Sheet.hitPointsOf", { label }),
        total: maxHitPoints(fighter, location),
        byFormula: hitPointsByFormula(fighter, location),
      }),
      why: withEffectNames("", hitPointShares(fighter, location)),
      armour: { value: layers.worn + layers.natural, why: t("BM.D100.Why.armour", layers) },
      wound: location.damage > 0 ? woundAt(fighter, location) : null,
      disabled: isDisabled(fighter, location),
    };
  });
}

const WORST_FIRST: Wound[] = ["major", "serious", "minor"];

const worstOf = (locations: LocationView[]): Wound | undefined =>
  WORST_FIRST.find((level) => locations.some(({ wound }) => wound === level));

function bodyPartViews(allLocations: LocationView[]): BodyPartView[] {
  const parts = PARTS.map((part) => {
    const locations = allLocations.filter((location) => location.part === part);
    const legWounds = {
      hind: worstOf(locations.slice(0, 1)),
      middle: worstOf(locations.slice(1, -1)),
      fore: worstOf(locations.slice(-1)),
    };
    return { part, locations, wound: worstOf(locations), legWounds };
  });
  return parts.filter(({ locations }) => locations.length > 0);
}

export interface BodyView {
  /** The body to draw; null if there is no drawing for it. */
  shape: Body | null;
  parts: BodyPartView[];
  /** The body's parts, by name. */
  drawn: Partial<Record<Part, BodyPartView>>;
}

export function bodyView(locations: LocationView[], chosen: Body | ""): BodyView {
  const parts = bodyPartViews(locations);
  const drawn = Object.fromEntries(parts.map((view) => [view.part, view]));
  return { shape: chosen || bodyOf(locations), parts, drawn };
}
