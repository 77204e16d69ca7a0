import { combatantOf, type CombatantModel } from "../../platform/combat/models";
import type { Data } from "../../platform/core/data";
import { nameIn, type ActorName } from "../../platform/core/names";
import { refuse } from "../../platform/core/refusal";
import { uuidOf } from "../../platform/core/uuid";
import { effectSharesAt } from "../../platform/effects/active-effects";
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
import { itemsOf, modelIn } from "../../platform/models/lookup";
import { isUnseen, nameOf } from "../../platform/secrecy/knowledge";
import { heldConditionsField } from "../conditions/fields";
import { conditionsUpdate } from "../conditions/statuses";
import {
  bondsField,
  hasBeenBearer,
  weaponsBorneBy,
  type BornePower,
  type BorneWeapon,
} from "../god-weapons/borne-weapon";
import { PowerModel } from "../god-weapons/powers/model";
import { usualField } from "../rolls/usual-fields";
import { modifierOf } from "../rules/conditions";
import { STATES } from "../rules/overrun";
import { withoutPowers } from "../rules/rolling/bond";
import type { Exchange, Hit, HitReport, Shift } from "../rules/rolling/exchange";
import { blowOf, hitSourceOf, mergedShifts, type Blow } from "../rules/rolling/hits";
import {
  totalOf,
  withBonuses,
  type Bonus,
  type Modifier,
  type Stat,
} from "../rules/rolling/power-effects";
import { hasFullCounter, thresholdOf, type Reserves } from "../rules/rolling/reserves";
import {
  bonusesOf,
  highest,
  type Aspect,
  type Power,
  type Preparation,
  type Roller,
  type Traits,
} from "../rules/rolling/roller";
import { armourTerm } from "../rules/vitals";
import { placeOf } from "../rules/weapon-place";
import { aspectsAround } from "../scene-aspects/model";
import { ArmourModel, AspectModel, WeaponModel } from "./items";

/** One term of a sum that is shown with its parts. `source` is a key under `BM.Term`, or under `BM.Skill`. */
export interface Term {
  source: string;
  value: number;
  /** The name of a power or of another modifier, which is shown instead. */
  label?: string;
  /** What Active Effects count for in `value`. */
  shares?: readonly Bonus[];
}

/** An ordinary weapon or a god-weapon, on the sheet of one actor. */
export type HeldWeapon = BorneWeapon | WeaponModel;

export const isHelpless = (state: string): boolean =>
  ["unconscious", "dying", "dead"].includes(state);

const bareFigures = group({ menace: whole(0, 0, 20), cover: whole(0, 0, 20) });

/**
 * What characters and figurants share. A method that takes `data` changes that object and not the actor: pass a
 * draft's data to act, or `previewData()` to preview. So a preview and its application cannot differ.
 */
export abstract class MetalActor extends withFields(ActorModel, {
  state: choice(STATES),
  monster: boolean(),
  unarmed: bareFigures,
  social: bareFigures,
  bonds: bondsField,
  conditions: heldConditionsField,
  usual: usualField,
  preparation: maybe(
    group<Preparation>({
      id: text(),
      dice: whole(),
      blocked: whole(),
      skill: text(),
      aspects: list(text()),
    }),
  ),
}) {
  abstract get traits(): Traits;

  /** What Active Effects count for in the dice of each skill, or of each pool. */
  abstract get traitShares(): Record<string, Bonus[]>;

  abstract reservesOf(data: this["_source"]): Reserves;

  /** The terms of the actor's rupture. Before a combat starts, pass `combatant` for the skill chosen on its row to count. */
  abstract ruptureTerms(social: boolean, combatant?: CombatantModel): Term[];

  /** Pays Effort, or takes it back if `cost` is negative. Returns the Fatigue boxes that it had to tick. */
  abstract pay(data: this["_source"], cost: number): number;

  abstract takeBlow(data: this["_source"], blow: Blow): HitReport;

  /** Ticks boxes of Tension, or of the one counter that stands for it. */
  protected abstract takeTension(data: this["_source"], boxes: number): Shift;

  /** Puts the actor back on its feet, and clears as much of a full counter as it needs to act. */
  abstract getUp(data: this["_source"]): void;

  /** A clone of the stored data, for a preview to change and throw away. */
  previewData(): this["_source"] {
    return structuredClone(this._source);
  }

  get name(): ActorName {
    return nameOf(this.parent);
  }

  get uuid(): string {
    return this.parent.uuid;
  }

  get isUnseen(): boolean {
    return isUnseen(this.parent);
  }

  get reserves(): Reserves {
    return this.reservesOf(this._source);
  }

  get threshold(): number {
    return thresholdOf(this.reserves);
  }

  /** Whether a counter is full. */
  get isExhausted(): boolean {
    return hasFullCounter(this.reserves);
  }

  /** All that the actor's tests need, as plain data. */
  get roller(): Roller {
    const { combatant, powers, modifiers } = this;
    const armed = (menace: number): number =>
      withBonuses(menace, bonusesOf({ powers, modifiers }, "menace"));
    return {
      uuid: this.uuid,
      name: this.name,
      traits: this.traits,
      traitShares: this.traitShares,
      reserves: this.reserves,
      aspects: this.aspects,
      powers,
      modifiers,
      weapons: this.weapons.map(({ figures }) => ({ ...figures, menace: armed(figures.menace) })),
      godWeapons: this.godWeaponsCarried.map(({ gifts }) => gifts),
      menace: { unarmed: armed(this.unarmed.menace), social: this.social.menace },
      preparation: this.preparation,
      usual: this.usual,
      isHelpless: this.isHelpless,
      isOut: this.isOut,
      conflict: combatant && {
        social: this.inSocialConflict,
        projectiles: combatant.count("projectile"),
      },
    };
  }

  rupture(social: boolean, combatant?: CombatantModel): number {
    return Math.max(0, totalOf(this.ruptureTerms(social, combatant)));
  }

  takeHit(data: this["_source"], exchange: Exchange, hit: Hit, damage: number): HitReport {
    const report = this.suffer(data, exchange, hit, damage);
    if (hit.tension > 0) this.addTension(data, report, hit.tension);
    this.stopPowersIfFallen(data);
    return report;
  }

  stopPowersIfFallen(data: this["_source"]): void {
    if (isHelpless(data.state)) data.bonds = withoutPowers(data.bonds);
  }

  blowFrom(exchange: Exchange, hit: Hit, damage: number): Blow {
    const blow = blowOf(exchange, hit, damage);
    // Even the weapon of an unseen attacker could give them away.
    return exchange.actor && isUnseen(nameIn(exchange)) ? { ...blow, cause: "" } : blow;
  }

  private addTension(data: this["_source"], report: HitReport, boxes: number): void {
    const wasExhausted = hasFullCounter(this.reservesOf(data));
    const shift = this.takeTension(data, boxes);
    if (shift.from !== shift.to) report.shifts = mergedShifts([...report.shifts, shift]);
    if (!wasExhausted && hasFullCounter(this.reservesOf(data))) report.status ||= "exhausted";
  }

  private suffer(data: this["_source"], exchange: Exchange, hit: Hit, damage: number): HitReport {
    if (hitSourceOf(hit).kind !== "storm")
      return this.takeBlow(data, this.blowFrom(exchange, hit, damage));
    const status = hit.fate === "monster" ? "monster" : "dead";
    if (status === "monster") data.monster = true;
    else data.state = "dead";
    return { damage: 0, rupture: 0, overrun: 0, noted: 0, shifts: [], status };
  }

  get combatant(): CombatantModel | null {
    return combatantOf(this.parent);
  }

  get inSocialConflict(): boolean {
    return this.combatant?.combat.mode === "social";
  }

  /** The actor's god-weapons, then its ordinary weapons, wherever they are. */
  get weapons(): HeldWeapon[] {
    return [...this.godWeapons, ...itemsOf(this.parent, WeaponModel)];
  }

  get weaponsInHand(): HeldWeapon[] {
    return this.weapons.filter((weapon) => placeOf(weapon) === "hand");
  }

  get droppedWeapons(): HeldWeapon[] {
    return this.weapons.filter(({ dropped }) => dropped);
  }

  /** The god-weapons that lend the actor their gifts: one on the ground gives nothing. */
  get godWeaponsCarried(): BorneWeapon[] {
    return this.godWeapons.filter(({ dropped }) => !dropped);
  }

  get godWeapons(): BorneWeapon[] {
    return weaponsBorneBy(this.parent, this.bonds);
  }

  /** The god-weapon with this UUID, if this actor bears it. */
  borne(weapon: string): BorneWeapon | undefined {
    return this.godWeapons.find(({ parent }) => parent.uuid === weapon);
  }

  get isBearer(): boolean {
    return this.godWeapons.length > 0;
  }

  override isLentTo(user: User): boolean {
    return this.godWeapons.some((weapon) => weapon.actsThrough(user));
  }

  override get partners(): Actor[] {
    const own = this.godWeapons.filter(({ weapon }) => weapon.bearerUuid === this.uuid);
    return own.map(({ parent }) => parent);
  }

  override get marksOfPlay(): string[] {
    return ["state", "monster", "bonds", "conditions", "usual", "preparation"];
  }

  /** Once it has borne a god-weapon in this world, no file says what it bears. */
  override get keptOnImport(): Data {
    return this.isBearer || hasBeenBearer(this.parent) ? { bonds: this._source.bonds } : {};
  }

  /** Undo gives back no bond with a god-weapon that has been deleted since. */
  checkUndo(data: this["_source"], exists: (uuid: string) => boolean): void {
    data.bonds = data.bonds.filter(({ id }) => exists(uuidOf("Actor", id)));
  }

  override requirePlaceFor(item: Item): void {
    if (modelIn(item, PowerModel)) refuse("powerNeedsWeapon", { name: item.name });
  }

  get powers(): BornePower[] {
    const powers = this.godWeaponsCarried.flatMap((weapon) => weapon.powers);
    // A macro may have felled it without stopping them.
    return this.isHelpless ? powers.map((power) => ({ ...power, active: false })) : powers;
  }

  /** All that changes the actor's numbers, besides its powers. */
  get modifiers(): Modifier[] {
    return this.conditions.map(modifierOf);
  }

  /** What the actor's powers and modifiers add to a number. Menace and cover gain nothing in a social exchange. */
  bonuses(stat: Stat, social = false): Bonus[] {
    return social && (stat === "menace" || stat === "cover") ? [] : bonusesOf(this, stat);
  }

  powerTerms(stat: Stat): Term[] {
    return this.bonuses(stat).map((bonus) => ({ source: "power", ...bonus }));
  }

  get isHelpless(): boolean {
    return isHelpless(this.state);
  }

  get maintained(): Power[] {
    return this.powers.filter(({ kind, active }) => kind === "maintained" && active);
  }

  /** The actor's own aspects, then those of its god-weapons and of the scene. */
  get aspects(): Aspect[] {
    const own = itemsOf(this.parent, AspectModel).map(({ parent, score, flaw }) => ({
      id: parent.id ?? "",
      name: parent.name,
      score,
      flaw,
      blood: 0,
    }));
    return [
      ...own,
      ...this.godWeaponsCarried.flatMap(({ aspects }) => aspects),
      ...aspectsAround(this.parent),
    ];
  }

  get protection(): number {
    return highest(
      itemsOf(this.parent, ArmourModel).map(({ equipped, protection }) =>
        equipped ? protection : 0,
      ),
    );
  }

  /** What Active Effects count for in `protection`. */
  protected get protectionShares(): Bonus[] {
    return [];
  }

  coverAgainst(social: boolean): number {
    if (social) return this.social.cover;
    const best = highest([this.unarmed.cover, ...this.weaponsInHand.map(({ cover }) => cover)]);
    return withBonuses(best, this.bonuses("cover"));
  }

  /** What Active Effects count for in the Menace or the cover of an arm, given its id. Foundry applies none to an item. */
  armShares(arm: string, stat: "menace" | "cover"): Bonus[] {
    if (arm === "unarmed" || arm === "social") return effectSharesAt(this.parent, `${arm}.${stat}`);
    const borne = this.borne(arm);
    return borne ? effectSharesAt(borne.parent, stat) : [];
  }

  private coverShares(social: boolean): Bonus[] {
    if (social) return this.armShares("social", "cover");
    const [best] = this.weaponsInHand.sort((a, b) => b.cover - a.cover);
    const arm = best && best.cover > this.unarmed.cover ? best.parent.uuid : "unarmed";
    return this.armShares(arm, "cover");
  }

  /** The cover that a hit on this actor records. */
  coverFields(social: boolean): Pick<Hit, "cover" | "coverBonuses"> {
    const coverBonuses = [...this.coverShares(social), ...this.bonuses("cover", social)];
    return { cover: this.coverAgainst(social), coverBonuses };
  }

  /** The terms of rupture that gear, powers and modifiers give. */
  protected gearTerms(social: boolean): Term[] {
    const [best] = this.godWeaponsCarried.sort((a, b) => b.weapon.rupture - a.weapon.rupture);
    return [
      { ...armourTerm(this.protection, social), shares: social ? [] : this.protectionShares },
      {
        source: "godWeapon",
        value: Math.max(0, best?.weapon.rupture ?? 0),
        shares: best ? effectSharesAt(best.parent, "rupture") : [],
      },
      ...this.powerTerms("rupture"),
    ];
  }

  get statuses(): string[] {
    const statuses: string[] = [];
    if (this.state !== "standing") statuses.push(this.state);
    else if (this.isExhausted) statuses.push("exhausted");
    if (this.monster) statuses.push("monster");
    return statuses;
  }

  override get tokenStatuses(): string[] {
    return [...this.statuses, ...this.conditions.map(({ icon }) => icon)];
  }

  get isOut(): boolean {
    return this.state !== "standing" || this.isExhausted;
  }

  /** What `isOut` would be with this data. */
  isOutWith(data: this["_source"]): boolean {
    return data.state !== "standing" || hasFullCounter(this.reservesOf(data));
  }

  statusUpdate(status: string, active: boolean): Data | null {
    if (status === "monster") return { "system.monster": active };
    if (!STATES.some((state) => state === status))
      return conditionsUpdate(this._source.conditions, status, active);
    if (active && isHelpless(status))
      return { "system.state": status, "system.bonds": withoutPowers(this._source.bonds) };
    if (active) return { "system.state": status };
    return { "system.state": this.state === status ? "standing" : this.state };
  }
}
