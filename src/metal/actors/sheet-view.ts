import { statusViews } from "../../platform/actors/statuses";
import { range, sum } from "../../platform/core/numbers";
import { iconPath } from "../../platform/core/system";
import { withShares } from "../../platform/effects/view";
import { plural, t } from "../../platform/foundry/i18n";
import { itemsOf } from "../../platform/models/lookup";
import { macroData } from "../../platform/ui/hotbar";
import { heldViews, offersPasse, type HeldView } from "../conditions/view";
import { BorneWeapon } from "../god-weapons/borne-weapon";
import { dragDataOf, pairView, type PairView } from "../god-weapons/pair-view";
import { explainTerms, type Explained } from "../rolls/labels";
import { counterThreshold, lineEnds, THRESHOLDS } from "../rules/counters";
import { withBonuses } from "../rules/rolling/power-effects";
import { preparedDice, type Aspect } from "../rules/rolling/roller";
import { campaignView, type CampaignView } from "./campaign-view";
import { ArmourModel, AspectModel } from "./items";
import type { HeldWeapon, MetalActor } from "./metal-actor";

interface BoxView {
  ticked: boolean;
  /** How many boxes a click on it leaves ticked. */
  boxesAfterClick: number;
  isTabStop: boolean;
  label: string;
}

export interface CounterView {
  counter: string;
  label: string;
  ticked: number;
  size: number;
  rows: { threshold: number | undefined; inForce: boolean; boxes: BoxView[] }[];
}

export interface ItemRow {
  id: string | null;
  uuid: string;
  name: string;
  img: string | null;
}

interface WeaponRow extends ItemRow {
  /** The weapon's Menace and cover, with what powers add. */
  figures: Explained;
  range: number;
  equipped: boolean;
  dropped: boolean;
  /** The name of the field that equips the weapon. */
  field: string;
  /** For a god-weapon: what dragging it carries. */
  drag: string | null;
}

export interface ActorView extends CampaignView {
  statuses: ReturnType<typeof statusViews>;
  conditions: HeldView[];
  offersPasse: boolean;
  canWake: boolean;
  threshold: Explained;
  rupture: Explained;
  preparation: string | null;
  weapons: WeaponRow[];
  /** The actor's attacks with no weapon: fists and words. */
  bare: {
    id: string;
    name: string;
    img: string;
    menace: number;
    cover: number;
    figures: Explained | null;
    macro: string;
  }[];
  armours: (ItemRow & { protection: number; equipped: boolean })[];
  aspects: (ItemRow & { score: number; flaw: boolean })[];
  /** The aspects of the actor's god-weapons. */
  lent: (Omit<Aspect, "flaw"> & { weapon: string })[];
  pairs: PairView[];
  twoGodWeapons: boolean;
}

/** A counter as rows of boxes, for the `counter` partial. */
export function counterView(
  counter: string,
  lines: readonly number[],
  ticked: number,
): CounterView {
  const label = t(`BM.Counter.${counter}`);
  const size = sum(lines);
  const inForce = counterThreshold(lines, ticked);
  const lastTicked = Math.min(ticked, size);
  const rows = lineEnds(lines).map((end, line) => ({
    threshold: THRESHOLDS[line],
    inForce: ticked > 0 && THRESHOLDS[line] === inForce,
    boxes: range(end - (lines[line] ?? 0) + 1, end).map((box) => ({
      ticked: box <= ticked,
      // A click ticks up to the box, or clears it if it is the last one ticked.
      boxesAfterClick: box === lastTicked ? ticked - 1 : box,
      // Tab stops at the two boxes that move the counter by one.
      isTabStop: box === lastTicked || box === lastTicked + 1,
      label: t("BM.Sheet.box", { counter: label, box, size }),
    })),
  }));
  return { counter, label, ticked, size, rows: rows.filter(({ boxes }) => boxes.length) };
}

export const itemRow = ({
  parent: { id, uuid, name, img },
}: {
  parent: Item | Actor;
}): ItemRow => ({
  id,
  uuid,
  name,
  img,
});

function figuresOf(
  model: MetalActor,
  own: { menace: number; cover: number },
  arm: string,
): Explained {
  const explain = (stat: "menace" | "cover"): Explained => {
    const bonuses = model.bonuses(stat, arm === "social");
    const shares = [...model.armShares(arm, stat), ...bonuses];
    const value = withBonuses(own[stat], bonuses);
    return {
      value,
      why: shares.length ? `${t(`BM.Field.${stat}`)} ${withShares(value, shares)}` : "",
    };
  };
  const [menace, cover] = [explain("menace"), explain("cover")];
  return {
    value: t("BM.Sheet.figures", { menace: menace.value, cover: cover.value }),
    why: [menace.why, cover.why].filter(Boolean).join(" · "),
  };
}

function weaponRow(model: MetalActor, weapon: HeldWeapon): WeaponRow {
  const isDivine = weapon instanceof BorneWeapon;
  return {
    ...itemRow(weapon),
    figures: figuresOf(model, weapon, weapon.parent.uuid),
    range: weapon.range,
    equipped: weapon.equipped,
    dropped: weapon.dropped,
    field: isDivine ? `system.bonds.${weapon.bond.id}.equipped` : "system.equipped",
    drag: isDivine ? dragDataOf(weapon.parent) : null,
  };
}

/** What the sheets of characters and figurants both show. */
export function actorView(model: MetalActor): ActorView {
  const { parent: actor, godWeapons } = model;
  const social = model.inSocialConflict;
  const lent = godWeapons
    .filter(({ dropped }) => !dropped)
    .flatMap(({ aspects, parent }) =>
      aspects.map((aspect) => ({ ...aspect, weapon: parent.name })),
    );
  return {
    ...campaignView(model),
    statuses: statusViews(model.statuses),
    conditions: heldViews([model]),
    offersPasse: offersPasse(model),
    canWake: game.user.isGM && model.state !== "standing",
    threshold: { value: model.threshold, why: t("BM.Why.threshold") },
    rupture: explainTerms(model.ruptureTerms(social)),
    preparation:
      model.preparation &&
      t("BM.Dialog.prepared", { dice: plural("BM.Count.dice", preparedDice(model)) }),
    weapons: model.weapons.map((weapon) => weaponRow(model, weapon)),
    bare: (["unarmed", "social"] as const).map((id) => {
      const name = t(`BM.Arm.${id}`);
      const img = id === "social" ? iconPath("conversation") : iconPath("fist");
      const figures = figuresOf(model, model[id], id);
      return {
        id,
        name,
        img,
        ...model._source[id],
        figures: model[id].menace || model[id].cover || figures.why ? figures : null,
        macro: macroData({
          call: "metal.attack",
          input: { weapon: id, defaultActor: model.uuid },
          name,
          img,
        }),
      };
    }),
    armours: itemsOf(actor, ArmourModel).map((armour) => ({
      ...itemRow(armour),
      protection: armour.protection,
      equipped: armour.equipped,
    })),
    aspects: itemsOf(actor, AspectModel).map((aspect) => ({
      ...itemRow(aspect),
      score: aspect._source.score,
      flaw: aspect.flaw,
    })),
    lent,
    pairs: godWeapons.map((borne) => pairView(model, borne)),
    twoGodWeapons: godWeapons.length > 1,
  };
}
