import { statusViews } from "../../platform/actors/statuses";
import { range, sum } from "../../platform/core/numbers";
import { iconPath } from "../../platform/core/system";
import { plural, t } from "../../platform/foundry/i18n";
import { itemsOf } from "../../platform/models/lookup";
import { macroData } from "../../platform/ui/hotbar";
import { explainTerms, type Explained } from "../cards/labels";
import { ArmourModel, AspectModel, GodWeaponModel } from "../models/items";
import type { MetalActor } from "../models/metal-actor";
import { preparedDice, type Aspect, type Power } from "../rolling/roller";
import { counterThreshold, lineEnds, THRESHOLDS } from "../rules/counters";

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

interface ItemRow {
  id: string | null;
  uuid: string;
  name: string;
  img: string | null;
}

interface WeaponRow extends ItemRow {
  menace: number;
  cover: number;
  range: number;
  equipped: boolean;
  divine: boolean;
}

interface PowerRow extends Power {
  facts: string;
  maintained: boolean;
  macro: string;
}

export interface ActorView {
  statuses: ReturnType<typeof statusViews>;
  canWake: boolean;
  threshold: Explained;
  rupture: Explained;
  preparation: string | null;
  weapons: WeaponRow[];
  /** Its attacks with no weapon. */
  bare: { id: string; name: string; img: string; menace: number; cover: number; macro: string }[];
  armours: (ItemRow & { protection: number; equipped: boolean })[];
  aspects: (ItemRow & { score: number; flaw: boolean })[];
  /** The aspects of its god-weapons. */
  lent: (Omit<Aspect, "flaw"> & { weapon: string })[];
  powers: PowerRow[];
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

const itemRow = ({ parent: { id, uuid, name, img } }: { parent: Item }): ItemRow => ({
  id,
  uuid,
  name,
  img,
});

function powerFacts({ kind, rolled, skill, effort, dice, damage }: Power): string[] {
  const facts = [t(`BM.PowerKind.${kind}`)];
  if (rolled) facts.push(t(`BM.Skill.${skill}`));
  if (effort) facts.push(t("BM.Card.effortCost", { cost: effort }));
  if (dice) facts.push(`+${plural("BM.Count.dice", dice)}`);
  if (damage) facts.push(plural("BM.Count.damage", damage));
  return facts;
}

function powersView(model: MetalActor): PowerRow[] {
  return model.powers.map(({ weapon, ...power }) => ({
    ...power,
    facts: powerFacts(power).join(" · "),
    maintained: power.active && power.kind === "maintained",
    macro: macroData({
      call: "metal.power",
      input: { actor: model.uuid, power: power.id },
      name: power.name,
      img: weapon.parent.img ?? "",
    }),
  }));
}

/** What the sheets of characters and figurants both show. */
export function actorView(model: MetalActor): ActorView {
  const { parent: actor, godWeapons } = model;
  const social = model.inSocialConflict;
  const lent = godWeapons.flatMap(({ aspects, parent }) =>
    aspects.map((aspect) => ({ ...aspect, weapon: parent.name })),
  );
  return {
    statuses: statusViews(model.statuses),
    canWake: game.user.isGM && model.state !== "standing",
    threshold: { value: model.threshold, why: t("BM.Why.threshold") },
    rupture: explainTerms(model.ruptureTerms(social)),
    preparation:
      model.preparation &&
      t("BM.Dialog.prepared", { dice: plural("BM.Count.dice", preparedDice(model)) }),
    weapons: model.weapons.map((weapon) => {
      const { menace, cover, range: reach, equipped } = weapon;
      return {
        ...itemRow(weapon),
        menace,
        cover,
        range: reach,
        equipped,
        divine: weapon instanceof GodWeaponModel,
      };
    }),
    bare: (["unarmed", "social"] as const).map((id) => {
      const name = t(`BM.Arm.${id}`);
      const img = id === "social" ? iconPath("conversation") : iconPath("fist");
      return {
        id,
        name,
        img,
        ...model._source[id],
        macro: macroData({
          call: "metal.attack",
          input: { actor: model.uuid, weapon: id },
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
    powers: powersView(model),
    twoGodWeapons: godWeapons.length > 1,
  };
}
