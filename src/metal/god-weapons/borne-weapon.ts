/* A god-weapon in the hands of one bearer. */
import { isCopy, originalIdOf } from "../../platform/models/copies";
import { boolean, choice, group, list, text } from "../../platform/models/fields";
import { modelIn, modelsIn, owns } from "../../platform/models/lookup";
import { legacyBondFields } from "../migrations/legacy-fields";
import { legacyAspectId, legacyWeaponId } from "../migrations/rules/legacy-ids";
import { REINS } from "../rules/god-weapon";
import type { Bond } from "../rules/rolling/bond";
import type { Activation } from "../rules/rolling/power-effects";
import type { Aspect, GodWeaponGifts, Power, Weapon } from "../rules/rolling/roller";
import { weaponActs } from "../settings";
import { GodWeaponModel } from "./model";
import type { PowerModel } from "./powers/model";

export const bondsField = list(
  group<Bond>({
    id: text(),
    equipped: boolean(true),
    dropped: boolean(),
    reins: choice(REINS),
    activations: list(
      group<Activation>({
        id: text(),
        power: text(),
        on: boolean(),
        bought: list(text()),
        closed: boolean(),
      }),
    ),
    ...legacyBondFields,
  }),
);

export type BornePower = Power & { weapon: BorneWeapon; item: PowerModel };

export class BorneWeapon {
  constructor(
    readonly weapon: GodWeaponModel,
    readonly bond: Bond,
  ) {}

  get parent(): Actor {
    return this.weapon.parent;
  }

  get equipped(): boolean {
    return this.bond.equipped;
  }

  get dropped(): boolean {
    return this.bond.dropped;
  }

  /** Whether `user` plays the god-weapon, and may act for its bearer since it is carried and holds the reins. */
  actsThrough(user: User): boolean {
    const { reins, dropped } = this.bond;
    return reins === "weapon" && !dropped && weaponActs.get() && owns(user, this.parent);
  }

  get menace(): number {
    return this.weapon.menace;
  }

  get cover(): number {
    return this.weapon.cover;
  }

  get range(): number {
    return this.weapon.range;
  }

  get figures(): Weapon {
    const { uuid, skill, menace, range, projectile, inflicts, combatDice } = this.weapon;
    const { name } = this.parent;
    return {
      uuid,
      name,
      skill,
      menace,
      range,
      projectile,
      inflicts,
      combatDice,
      dropped: this.dropped,
      ...legacyWeaponId(this.weapon),
    };
  }

  get gifts(): GodWeaponGifts {
    const { combatDice, skillDice, skills } = this.weapon;
    return { equipped: this.equipped, combatDice, skillDice, skills };
  }

  /** The id of an aspect or a power on a bearer. Duplicated weapons share their items' ids, so the weapon's id goes first. */
  #idOf(item: string | null): string {
    return `${this.bond.id}-${item}`;
  }

  get aspects(): Aspect[] {
    return this.weapon.aspects.map(({ parent, score, flaw, blood }) => ({
      id: legacyAspectId(this.bond, parent.id) ?? this.#idOf(parent.id),
      name: parent.name,
      score,
      flaw,
      blood: Math.min(blood, score),
    }));
  }

  get powers(): BornePower[] {
    return this.weapon.powers.map((item) => {
      const { parent, description, kind, rolled, skill, effort, dice, damage } = item;
      const activation = this.bond.activations.find(({ power }) => power === parent.id);
      return {
        id: this.#idOf(parent.id),
        name: parent.name,
        description,
        kind,
        rolled,
        skill,
        effort,
        dice,
        damage,
        inflicts: item.inflicts,
        effects: item.effects,
        bought: item.augmentations.filter(({ id }) => activation?.bought.includes(id)),
        uses: item.uses,
        usesLeft: item.usesLeft,
        active: activation?.on ?? false,
        activation: activation?.id ?? "",
        weapon: this,
        item,
      };
    });
  }
}

/**
 * The god-weapons that an actor bears. The bond and the weapon's tenure must name each other, so that duplicating either
 * takes nothing from the pair. An unlinked token bears what its base actor does, and so does a copy made for a fight.
 */
export function weaponsBorneBy(actor: Actor, bonds: readonly Bond[]): BorneWeapon[] {
  if (bonds.length === 0) return [];
  const names = [actor.uuid];
  if (actor.token) names.push(`Actor.${actor.id}`);
  if (isCopy(actor)) names.push(`Actor.${originalIdOf(actor)}`);
  return bonds.flatMap((bond) => {
    const weapon = modelIn(game.actors.get(bond.id), GodWeaponModel);
    return weapon && names.includes(weapon.bearerUuid) ? [new BorneWeapon(weapon, bond)] : [];
  });
}

/** Whether the history of one of this world's god-weapons names an actor. */
export const hasBeenBearer = ({ uuid }: Actor): boolean =>
  modelsIn(game.actors, GodWeaponModel).some(({ bearers }) =>
    bearers.some(({ actor }) => actor === uuid),
  );
