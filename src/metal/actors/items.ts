import type { Data } from "../../platform/core/data";
import { refuse } from "../../platform/core/refusal";
import { ItemModel, type ApiCall } from "../../platform/models/base";
import { boolean, choice, list, maybe, whole, withFields } from "../../platform/models/fields";
import { conditionField } from "../conditions/fields";
import type { Weapon } from "../rules/rolling/roller";
import { SKILLS } from "../rules/skills";
import { storedPlace } from "../rules/weapon-place";

/** What every weapon has, a god-weapon too. */
export const weaponFields = {
  skill: choice(SKILLS, "swordsman"),
  menace: whole(1, 0, 20),
  cover: whole(0, 0, 20),
  /** In metres. A weapon with a range that is no `projectile` weapon may still be thrown. */
  range: whole(),
  projectile: boolean(),
  /** The condition that goes with a blow that deals damage. */
  inflicts: maybe(conditionField),
};

/** The bonuses that a god-weapon gives its bearer. */
export const giftFields = {
  rupture: whole(1, 0, 20),
  combatDice: whole(0, 0, 20),
  skillDice: whole(0, 0, 20),
  skills: list(choice(SKILLS)),
};

/** A weapon or an armour, which counts only while it is equipped. */
abstract class GearModel extends withFields(ItemModel, { equipped: boolean(true) }) {
  override get isThing(): boolean {
    return true;
  }

  override asGiven(): Data {
    return { equipped: false };
  }

  override get marksOfPlay(): string[] {
    return ["equipped"];
  }
}

export class WeaponModel extends withFields(GearModel, { ...weaponFields, dropped: boolean() }) {
  override asGiven(): Data {
    return { ...storedPlace("sheath") };
  }

  override get marksOfPlay(): string[] {
    return [...super.marksOfPlay, "dropped"];
  }

  get figures(): Weapon {
    const { skill, menace, range, projectile, inflicts, dropped, parent } = this;
    return {
      uuid: parent.uuid,
      name: parent.name,
      skill,
      menace,
      range,
      projectile,
      inflicts,
      combatDice: 0,
      dropped,
    };
  }

  override get macro(): ApiCall | null {
    const { parent: actor, name } = this.parent;
    return actor && { call: "metal.attack", input: { weapon: name, defaultActor: actor.uuid } };
  }
}

export class ArmourModel extends withFields(GearModel, { protection: whole(1, 0, 20) }) {}

export class AspectModel extends withFields(ItemModel, {
  score: whole(1, 1, 5),
  flaw: boolean(),
  /** How many of the aspect's dice are blood dice. Only a god-weapon's aspects have any. */
  blood: whole(0, 0, 5),
}) {
  override checkEdited({ score, blood }: this["_source"]): void {
    if (blood > score) refuse("tooMuchBlood", { score, blood });
  }
}
