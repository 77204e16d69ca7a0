import type { Data } from "../../platform/core/data";
import { t } from "../../platform/foundry/i18n";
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
import { POWER_KINDS, type GodWeaponGifts, type Power, type Weapon } from "../rolling/roller";
import { SKILLS } from "../rules/skills";

export class WeaponModel extends withFields(ItemModel, {
  skill: choice(SKILLS, "swordsman"),
  menace: whole(1, 0, 20),
  cover: whole(0, 0, 20),
  /** In metres. A weapon with a range that is no `projectile` weapon may still be thrown. */
  range: whole(),
  projectile: boolean(),
  equipped: boolean(true),
}) {
  get figures(): Weapon {
    const { skill, menace, range, projectile, parent } = this;
    return {
      uuid: parent.uuid,
      name: parent.name,
      skill,
      menace,
      range,
      projectile,
      combatDice: 0,
    };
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

const power = group<Power>({
  id: text(),
  name: text(),
  description: text(),
  kind: choice(POWER_KINDS),
  rolled: boolean(),
  skill: choice(SKILLS, "bearer"),
  effort: whole(0, 0, 99),
  dice: whole(0, 0, 20),
  damage: whole(0, 0, 99),
  active: boolean(),
});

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
}) {
  override get figures(): Weapon {
    return { ...super.figures, combatDice: this.combatDice };
  }

  get gifts(): GodWeaponGifts {
    const { equipped, combatDice, skillDice, skills } = this;
    return { equipped, combatDice, skillDice, skills };
  }

  override newRow(path: string): Data {
    if (path === "system.aspects") return { name: t("TYPES.Item.aspect") };
    if (path === "system.powers") return { name: t("BM.Field.power") };
    return {};
  }
}
