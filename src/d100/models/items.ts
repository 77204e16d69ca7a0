import { ItemModel, type ApiCall } from "../../platform/models/base";
import {
  boolean,
  choice,
  keyed,
  list,
  maybe,
  text,
  whole,
  withFields,
} from "../../platform/models/fields";
import { SIZES } from "../rules/arithmetic/damage";
import { formatFormula, parseFormula } from "../rules/arithmetic/formula";
import { PARTS, type Armour, type Part } from "../rules/fighter/location";
import { HANDS, REACHES, TRAITS, type Weapon } from "../rules/fighter/weapon";

export class WeaponModel extends withFields(ItemModel, {
  damage: text("1d6"),
  size: choice(SIZES, "medium"),
  missileSize: choice(SIZES),
  reach: choice(REACHES, "short"),
  traits: list(choice(TRAITS)),
  armourPoints: whole(4, 0, 99),
  hitPoints: whole(8, 0, 999),
  wear: whole(0, 0, 999),
  load: whole(0, 0, 20),
  range: text(),
  hand: choice(HANDS),
  style: text(),
  blocks: maybe(whole(1, 1, 20)),
  wards: list(text()),
}) {
  /** As the rules see it. */
  asWeapon(): Weapon {
    return { ...this._source, id: this.parent.id ?? "", name: this.parent.name };
  }

  override parseTyped(path: string, typed: string): string {
    return path === "system.damage" ? formatFormula(parseFormula(typed)) : typed;
  }

  override get macro(): ApiCall | null {
    const { parent: actor, uuid } = this.parent;
    return actor && { call: "d100.attack", input: { actor: actor.uuid, weapon: uuid } };
  }
}

export class ArmourModel extends withFields(ItemModel, {
  points: whole(1, 0, 99),
  covers: list<Part>(choice(PARTS), () => ["abdomen", "chest"]),
  worn: boolean(true),
  lost: keyed(PARTS, () => whole(0, 0, 99)),
}) {
  /** As the rules see it. */
  asArmour(): Armour {
    return { ...this._source, id: this.parent.id ?? "", name: this.parent.name };
  }
}
