import { isData, type Data } from "../../platform/core/data";
import { checkChoice } from "../../platform/core/numbers";
import { refuse } from "../../platform/core/refusal";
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
import type { Fighter } from "../rules/fighter/fighter";
import { PARTS, type Armour, type Part } from "../rules/fighter/location";
import { conditionsOf } from "../rules/fighter/state";
import { HANDS, REACHES, TRAITS, UNARMED, type Hand, type Weapon } from "../rules/fighter/weapon";
import { fitsInHand } from "../rules/fighter/wielding";

/** The part of `FighterModel` that gear uses. That class cannot be named here, as its file imports this one. */
interface Holder {
  asFighter(): Fighter;
}

const isHolder = (system: unknown): system is Holder => isData(system) && "asFighter" in system;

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
  warding: boolean(),
}) {
  /** The weapon as the rules see it. */
  asWeapon(): Weapon {
    return { ...this._source, id: this.parent.id ?? "", name: this.parent.name };
  }

  /** A claw or a bite is part of its creature. */
  override get isThing(): boolean {
    return !this.traits.includes("natural");
  }

  override asGiven(): Data {
    const { id, name, parent } = this.parent;
    const holder = parent?.system;
    const holds = isHolder(holder)
      ? conditionsOf(holder.asFighter(), "lodged", "pinned", "entangling")
      : [];
    if (holds.some(({ weapon }) => weapon === id)) refuse("d100.weaponCaught", { name });
    // Styles and locations are known by ids that are the giver's own.
    return {
      hand: "stowed",
      warding: false,
      wards: [],
      style: this.style === UNARMED ? UNARMED : "",
    };
  }

  override get marksOfPlay(): string[] {
    return ["wear", "hand", "wards", "warding"];
  }

  #requireRoomIn(hand: Hand): void {
    const holder = this.parent.parent?.system;
    if (isHolder(holder) && !fitsInHand(holder.asFighter(), this.asWeapon(), hand))
      refuse("d100.handsFull");
  }

  override parseTyped(path: string, typed: string): string {
    if (path === "system.hand") this.#requireRoomIn(checkChoice(path, typed, HANDS));
    return path === "system.damage" ? formatFormula(parseFormula(typed)) : typed;
  }

  override get macro(): ApiCall | null {
    const { parent: actor, name } = this.parent;
    return (
      actor && {
        call: "d100.attack",
        input: { weapon: name, defaultActor: actor.uuid, dialog: true },
      }
    );
  }
}

export class ArmourModel extends withFields(ItemModel, {
  points: whole(1, 0, 99),
  covers: list<Part>(choice(PARTS), () => ["abdomen", "chest"]),
  worn: boolean(true),
  lost: keyed(PARTS, () => whole(0, 0, 99)),
}) {
  override get isThing(): boolean {
    return true;
  }

  override asGiven(): Data {
    return { worn: false };
  }

  override get marksOfPlay(): string[] {
    return ["worn", "lost"];
  }

  /** The armour as the rules see it. */
  asArmour(): Armour {
    return { ...this._source, id: this.parent.id ?? "", name: this.parent.name };
  }
}
