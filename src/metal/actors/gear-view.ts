/* The weapons and armour on a character's or a figurant's sheet. */
import { orRefusal, Refusal } from "../../platform/core/refusal";
import { iconPath } from "../../platform/core/system";
import { withShares } from "../../platform/effects/view";
import { plural, t } from "../../platform/foundry/i18n";
import { itemsOf } from "../../platform/models/lookup";
import { macroData } from "../../platform/ui/hotbar";
import { BorneWeapon } from "../god-weapons/borne-weapon";
import { dragDataOf } from "../god-weapons/pair-view";
import { usualView } from "../rolls/usual-view";
import { withBonuses } from "../rules/rolling/power-effects";
import { armOf, type Roller } from "../rules/rolling/roller";
import { situationOf } from "../rules/rolling/situation";
import { usualRoll } from "../rules/rolling/usual";
import { ArmourModel } from "./items";
import type { HeldWeapon, MetalActor } from "./metal-actor";

export interface ItemRow {
  id: string | null;
  uuid: string;
  name: string;
  img: string | null;
}

/** An arm's Menace and cover, with what powers add. `why` is empty if nothing adds to them. */
interface Figures {
  menace: number;
  cover: number;
  why: string;
}

/** The dice with which an attack's roll window opens, in words. `value` is empty if the attack is refused. */
interface Pool {
  value: string;
  why: string;
}

interface WeaponRow extends ItemRow {
  pool: Pool;
  figures: Figures;
  range: number;
  equipped: boolean;
  dropped: boolean;
  /** The name of the field that equips the weapon. */
  field: string;
  /** For a god-weapon: what dragging it carries. */
  drag: string | null;
}

/** An attack with no weapon: fists or words. */
interface BareRow {
  id: string;
  name: string;
  img: string;
  menace: number;
  cover: number;
  pool: Pool;
  /** Null while both are 0. */
  figures: Figures | null;
  macro: string;
}

/** For the `gear` partial. */
export interface GearView {
  weapons: WeaponRow[];
  bare: BareRow[];
  armours: (ItemRow & { protection: number; equipped: boolean })[];
}

export const itemRow = ({
  parent: { id, uuid, name, img },
}: {
  parent: Item | Actor;
}): ItemRow => ({ id, uuid, name, img });

function figuresOf(model: MetalActor, own: Omit<Figures, "why">, arm: string): Figures {
  const explain = (stat: "menace" | "cover"): { value: number; why: string } => {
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
    menace: menace.value,
    cover: cover.value,
    why: [menace.why, cover.why].filter(Boolean).join(" · "),
  };
}

function poolOf(roller: Roller, arm: string): Pool {
  const pool = orRefusal(() => {
    const situation = situationOf(roller, {
      kind: "attack",
      arm: armOf(roller, arm),
      targetCount: 1,
    });
    return {
      value: plural("BM.Count.dice", usualRoll(situation).split.pool),
      why: `${usualView(situation).terms}. ${t("BM.Sheet.attackHint")}`,
    };
  });
  return pool instanceof Refusal ? { value: "", why: t("BM.Sheet.attackHint") } : pool;
}

function weaponRow(model: MetalActor, roller: Roller, weapon: HeldWeapon): WeaponRow {
  const isDivine = weapon instanceof BorneWeapon;
  return {
    ...itemRow(weapon),
    pool: poolOf(roller, weapon.parent.uuid),
    figures: figuresOf(model, weapon, weapon.parent.uuid),
    range: weapon.range,
    equipped: weapon.equipped,
    dropped: weapon.dropped,
    field: isDivine ? `system.bonds.${weapon.bond.id}.equipped` : "system.equipped",
    drag: isDivine ? dragDataOf(weapon.parent) : null,
  };
}

function bareRow(model: MetalActor, roller: Roller, id: "unarmed" | "social"): BareRow {
  const name = t(`BM.Arm.${id}`);
  const img = id === "social" ? iconPath("conversation") : iconPath("fist");
  const figures = figuresOf(model, model[id], id);
  return {
    id,
    name,
    img,
    ...model._source[id],
    pool: poolOf(roller, id),
    figures: model[id].menace || model[id].cover || figures.why ? figures : null,
    macro: macroData({
      call: "metal.attack",
      input: { weapon: id, defaultActor: model.uuid },
      name,
      img,
    }),
  };
}

export function gearView(model: MetalActor): GearView {
  const { roller } = model;
  return {
    weapons: model.weapons.map((weapon) => weaponRow(model, roller, weapon)),
    bare: [bareRow(model, roller, "unarmed"), bareRow(model, roller, "social")],
    armours: itemsOf(model.parent, ArmourModel).map((armour) => ({
      ...itemRow(armour),
      protection: armour.protection,
      equipped: armour.equipped,
    })),
  };
}
