import { ItemModel, type ApiCall } from "../../platform/models/base";
import {
  boolean,
  choice,
  group,
  list,
  text,
  whole,
  withFields,
} from "../../platform/models/fields";
import { track } from "../../platform/transactions/tracked";
import { SKILLS } from "../rules/skills";

track("Item", { "system.score": "value", "system.aspects": "value", "system.powers": "value" });

export class WeaponModel extends withFields(ItemModel, {
  skill: choice(SKILLS, "swordsman"),
  menace: whole(1, 0, 20),
  cover: whole(0, 0, 20),
  /** In metres. A weapon with a range that is no `projectile` weapon may still be thrown. */
  range: whole(),
  projectile: boolean(),
  equipped: boolean(true),
}) {
  /** Whether an attack with it is a projectile, given whether its wielder chose to throw it. */
  flies(thrown: boolean): boolean {
    return this.projectile || (thrown && this.range > 0);
  }

  override get macro(): ApiCall | null {
    const { parent: actor, uuid } = this.parent;
    return actor && { call: "metal.attack", input: { actor: actor.uuid, weapon: uuid } };
  }
}

export class ArmourModel extends withFields(ItemModel, {
  protection: whole(1, 0, 20),
  equipped: boolean(true),
}) {}

export class AspectModel extends withFields(ItemModel, {
  score: whole(1, 1, 5),
  flaw: boolean(),
}) {}

export const POWER_KINDS = ["instant", "maintained", "permanent"] as const;

const power = group({
  id: text(),
  name: text(),
  description: text(),
  kind: choice(POWER_KINDS),
  rolled: boolean(),
  skill: choice(SKILLS, "bearer"),
  effort: whole(0, 0, 99),
  dice: whole(0, 0, 20),
  damage: whole(0, 0, 99),
  /** Maintained now; for an instant power, triggered with its bonus dice still to use. */
  active: boolean(),
});

export type Power = NonNullable<typeof power.stores>;

/** Its aspects and powers are part of its data, so they go wherever it goes. */
export class GodWeaponModel extends withFields(WeaponModel, {
  rupture: whole(1, 0, 20),
  combatDice: whole(0, 0, 20),
  skillDice: whole(0, 0, 20),
  skills: list(choice(SKILLS)),
  aspects: list(group({ id: text(), name: text(), score: whole(1, 1, 5), blood: whole(0, 0, 5) })),
  motivations: text(),
  limitations: text(),
  powers: list(power),
}) {}
