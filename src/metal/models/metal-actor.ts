import { combatantOf, type CombatantModel } from "../../platform/combat/models";
import type { Data } from "../../platform/core/data";
import { ActorModel } from "../../platform/models/base";
import {
  boolean,
  choice,
  group,
  list,
  maybe,
  text,
  whole,
  withFields,
} from "../../platform/models/fields";
import { itemsOf, nameOf } from "../../platform/models/lookup";
import { amount, track } from "../../platform/transactions/tracked";
import { STATES, type State } from "../rules/overrun";
import { ArmourModel, AspectModel, GodWeaponModel, WeaponModel, type Power } from "./items";

track("Actor", {
  "system.state": "value",
  "system.monster": "value",
  "system.preparation": "value",
  "system.preparation.blocked": amount(),
});

export interface Aspect {
  id: string;
  name: string;
  score: number;
  flaw: boolean;
  blood: number;
}

/** One term of a sum that is shown with its parts. `source` is a key under `BM.Term`, or under `BM.Skill`. */
export interface Term {
  source: string;
  value: number;
}

export interface Blow {
  id: string;
  damage: number;
  social: boolean;
  cause: string;
  /** What becomes of a figurant that falls. */
  fall: State;
}

/** What a blow did, or would do. */
export interface Report {
  damage: number;
  rupture: number;
  overrun: number;
  /** The status that it brings, if any. */
  status: string;
  /** Faiblesse or Tension noted for the end of the conflict. */
  noted: number;
  shifts: { field: string; from: number; to: number }[];
}

const figures = group({ menace: whole(0, 0, 20), cover: whole(0, 0, 20) });
export const best = (values: number[]): number => Math.max(0, ...values);

/**
 * What characters and figurants share. Methods that take `data` change that copy of the stored data: a draft's to
 * act, a throwaway one to preview. So a preview and its application cannot differ.
 */
export abstract class MetalActor extends withFields(ActorModel, {
  state: choice(STATES),
  monster: boolean(),
  unarmed: figures,
  social: figures,
  preparation: maybe(
    group({ id: text(), dice: whole(), blocked: whole(), skill: text(), aspects: list(text()) }),
  ),
}) {
  /** Whether a counter is full. */
  abstract get isExhausted(): boolean;

  abstract thresholdOf(data: this["_source"]): number;

  /** `combatant` stands in for its place in a running combat, before that starts. */
  abstract ruptureTerms(social: boolean, combatant?: CombatantModel): Term[];

  /** Pays Effort, or takes it back if `cost` is negative. Returns the Fatigue boxes that it had to tick. */
  abstract pay(data: this["_source"], cost: number): number;

  abstract take(data: this["_source"], blow: Blow): Report;

  copy(): this["_source"] {
    return structuredClone(this._source);
  }

  get name(): string {
    return nameOf(this.parent);
  }

  get uuid(): string {
    return this.parent.uuid;
  }

  get threshold(): number {
    return this.thresholdOf(this._source);
  }

  get combatant(): CombatantModel | null {
    return combatantOf(this.parent);
  }

  get inSocialConflict(): boolean {
    return this.combatant?.combat.mode === "social";
  }

  get weapons(): WeaponModel[] {
    return itemsOf(this.parent, WeaponModel);
  }

  get godWeapons(): GodWeaponModel[] {
    return itemsOf(this.parent, GodWeaponModel);
  }

  get isBearer(): boolean {
    return this.godWeapons.length > 0;
  }

  get powers(): (Power & { weapon: GodWeaponModel })[] {
    return this.godWeapons.flatMap((weapon) =>
      weapon.powers.map((power) => ({ ...power, weapon })),
    );
  }

  get isHelpless(): boolean {
    return ["unconscious", "dying", "dead"].includes(this.state);
  }

  get maintained(): Power[] {
    if (this.isHelpless) return [];
    return this.powers.filter(({ kind, active }) => kind === "maintained" && active);
  }

  /** Its own, then its god-weapon's. */
  get aspects(): Aspect[] {
    const own = itemsOf(this.parent, AspectModel).map(({ parent, score, flaw }) => ({
      id: parent.id ?? "",
      name: parent.name,
      score,
      flaw,
      blood: 0,
    }));
    const lent = this.godWeapons.flatMap(({ aspects, parent }) =>
      aspects.map((aspect) => ({ ...aspect, id: `${parent.id}-${aspect.id}`, flaw: false })),
    );
    return [...own, ...lent];
  }

  get protection(): number {
    return best(
      itemsOf(this.parent, ArmourModel).map(({ equipped, protection }) =>
        equipped ? protection : 0,
      ),
    );
  }

  coverAgainst(social: boolean): number {
    return social
      ? this.social.cover
      : best([this.unarmed.cover, ...this.weapons.map((w) => (w.equipped ? w.cover : 0))]);
  }

  /** The terms of rupture that gear gives. */
  protected gearTerms(social: boolean): Term[] {
    return [
      { source: "armour", value: social ? 0 : this.protection },
      { source: "godWeapon", value: best(this.godWeapons.map(({ rupture }) => rupture)) },
    ];
  }

  get statuses(): string[] {
    const standing = this.isExhausted ? ["exhausted"] : [];
    return [
      ...(this.state === "standing" ? standing : [this.state]),
      ...(this.monster ? ["monster"] : []),
    ];
  }

  get isOut(): boolean {
    return this.state !== "standing" || this.isExhausted;
  }

  statusUpdate(status: string, active: boolean): Data | null {
    if (status === "monster") return { "system.monster": active };
    if (!STATES.some((state) => state === status)) return null;
    return { "system.state": active ? status : this.state === status ? "standing" : this.state };
  }
}
