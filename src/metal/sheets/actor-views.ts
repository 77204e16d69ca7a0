import { statusViews } from "../../platform/actors/statuses";
import { range, sum } from "../../platform/core/numbers";
import { iconPath } from "../../platform/core/system";
import { plural, t } from "../../platform/foundry/i18n";
import { itemsOf } from "../../platform/models/lookup";
import { macroData } from "../../platform/ui/hotbar";
import { preparedDice } from "../cards/assemble";
import { explainTerms } from "../cards/labels";
import { ArmourModel, AspectModel, GodWeaponModel } from "../models/items";
import type { MetalActor } from "../models/metal-actor";
import { counterThreshold, lineEnds, THRESHOLDS } from "../rules/counters";

/** A counter as rows of boxes, for the `counter` partial. */
export function counterView(counter: string, lines: readonly number[], ticked: number): object {
  const label = t(`BM.Counter.${counter}`);
  const size = sum(lines);
  const inForce = counterThreshold(lines, ticked);
  const last = Math.min(ticked, size);
  const rows = lineEnds(lines).map((end, line) => ({
    threshold: THRESHOLDS[line],
    inForce: ticked > 0 && THRESHOLDS[line] === inForce,
    boxes: range(end - (lines[line] ?? 0) + 1, end).map((box) => ({
      ticked: box <= ticked,
      // A click ticks up to the box, or clears it if it is the last one ticked.
      change: box === last ? -1 : box - ticked,
      // Tab stops at the two boxes that move the counter by one.
      stop: box === last || box === last + 1,
      label: t("BM.Sheet.box", { counter: label, box, size }),
    })),
  }));
  return { counter, label, ticked, size, rows: rows.filter(({ boxes }) => boxes.length) };
}

const itemRow = ({ parent: { id, uuid, name, img } }: { parent: Item }): object => ({
  id,
  uuid,
  name,
  img,
});

function powersView(model: MetalActor): object[] {
  return model.powers.map(({ weapon, ...power }) => ({
    ...power,
    facts: [
      t(`BM.PowerKind.${power.kind}`),
      power.rolled && t(`BM.Skill.${power.skill}`),
      power.effort && t("BM.Card.effortCost", { cost: power.effort }),
      power.dice && `+${plural("BM.Count.dice", power.dice)}`,
      power.damage && plural("BM.Count.damage", power.damage),
    ]
      .filter(Boolean)
      .join(" · "),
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
export function actorView(model: MetalActor): object {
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
