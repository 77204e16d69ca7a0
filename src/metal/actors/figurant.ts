import type { Data } from "../../platform/core/data";
import { clamp, sum } from "../../platform/core/numbers";
import { refuse } from "../../platform/core/refusal";
import { effectSharesAt } from "../../platform/effects/active-effects";
import { uncounted } from "../../platform/effects/rules/shares";
import { isCopy } from "../../platform/models/copies";
import { boolean, choice, group, text, whole, withFields } from "../../platform/models/fields";
import { purseField } from "../belongings/model";
import { withLastLineCleared } from "../rules/counters";
import { hitFigurant } from "../rules/damage";
import {
  figurantProfile,
  RANKS,
  stanceDice,
  type FigurantProfile,
  type Stance,
} from "../rules/figurant";
import { worseState, type State } from "../rules/overrun";
import type { HitReport, Shift } from "../rules/rolling/exchange";
import type { Blow } from "../rules/rolling/hits";
import type { Bonus } from "../rules/rolling/power-effects";
import { figurantPayment, type FigurantReserves } from "../rules/rolling/reserves";
import type { Traits } from "../rules/rolling/roller";
import { figurantNumbers, linesAtValue, socialDefeat } from "../settings";
import { linesField } from "./counter-lines-field";
import { MetalActor, type Term } from "./metal-actor";

export const STANCES = ["attack", "defence"] as const;

const stance = group<Stance>({ rank: choice(RANKS), high: boolean(), risks: whole(0, 0, 19) });

export class FigurantModel extends withFields(MetalActor, {
  value: whole(1, 1, 5),
  dramaticBonus: whole(0, 0, 5),
  /** Armour that comes from no item. The better of this and of the armour worn counts. */
  armour: whole(0, 0, 20),
  speciality: text(),
  extra: text(),
  attack: stance,
  defence: stance,
  ticked: whole(),
  /** The figurant's own lines of boxes; empty to use those that its Valeur gives. */
  lines: linesField,
  description: text(),
  purse: purseField,
}) {
  /** The figurant's unticked boxes, as the token bar shows them. */
  declare boxesLeft: { value: number; max: number };

  override prepareDerivedData(): void {
    // Play ticks the stored value, so an Active Effect on it would show boxes that no rule reads.
    this.ticked = this._source.ticked;
    this.boxesLeft = { value: Math.max(0, this.size - this.ticked), max: this.size };
  }

  defaults(): Data {
    return {
      "prototypeToken.actorLink": false,
      "prototypeToken.disposition": CONST.TOKEN_DISPOSITIONS.HOSTILE,
      "prototypeToken.displayName": CONST.TOKEN_DISPLAY_MODES.HOVER,
      "prototypeToken.displayBars": CONST.TOKEN_DISPLAY_MODES.OWNER,
      "prototypeToken.bar1.attribute": "boxesLeft",
    };
  }

  override get gmFields(): readonly string[] {
    return ["system.lines"];
  }

  /** Only typed risks are refused. When the pool shrinks under them, they give way at each roll. */
  override checkEdited(system: this["_source"], path: string): void {
    const id = STANCES.find((each) => path === `system.${each}.risks`);
    if (!id) return;
    const dice = stanceDice(this.profile, system[id]);
    if (system[id].risks >= dice) refuse("risksOverPool", { dice, max: dice - 1 });
  }

  get profile(): FigurantProfile {
    // An effect may push these beyond the table.
    return figurantProfile({
      value: clamp(this.value, 1, 5),
      dramaticBonus: clamp(this.dramaticBonus, 0, 5),
    });
  }

  /** Whether the figurant is one person with a linked token, rather than a pattern for many tokens. */
  get isUnique(): boolean {
    return !this.parent.token && !isCopy(this.parent) && this.parent.prototypeToken.actorLink;
  }

  override get marksOfPlay(): string[] {
    return [...super.marksOfPlay, "ticked"];
  }

  get counterLines(): readonly number[] {
    return this.lines.length ? this.lines : linesAtValue(clamp(this.value, 1, 5));
  }

  get size(): number {
    return sum(this.counterLines);
  }

  override get protection(): number {
    return Math.max(this.armour, super.protection);
  }

  override get hasPublicNumbers(): boolean {
    return figurantNumbers.get();
  }

  override get formsBands(): boolean {
    return true;
  }

  override get isExhausted(): boolean {
    return this.ticked >= this.size;
  }

  get traits(): Traits {
    return { kind: "figurant", pools: this.profile, attack: this.attack, defence: this.defence };
  }

  get traitShares(): Record<string, Bonus[]> {
    const shares = uncounted(effectSharesAt(this.parent, "value"));
    return Object.fromEntries(RANKS.map((rank) => [rank, shares]));
  }

  termOf(field: "value" | "dramaticBonus"): Term {
    return { source: field, value: this[field], shares: effectSharesAt(this.parent, field) };
  }

  protected override get protectionShares(): Bonus[] {
    return this.protection === this.armour ? effectSharesAt(this.parent, "armour") : [];
  }

  reservesOf({ ticked }: this["_source"]): FigurantReserves {
    return { kind: "figurant", ticked, lines: this.counterLines };
  }

  ruptureTerms(social: boolean): Term[] {
    return [this.termOf("value"), ...this.gearTerms(social), this.termOf("dramaticBonus")];
  }

  pay(data: this["_source"], cost: number): number {
    const { left, boxes } =
      figurantPayment(this.reservesOf(data), cost) ?? refuse("tooExhausted", { name: this.name });
    data.ticked = left.ticked;
    return boxes;
  }

  protected takeTension(data: this["_source"], boxes: number): Shift {
    const from = data.ticked;
    data.ticked = Math.max(from, Math.min(this.size, from + boxes));
    return { field: "ticked", from, to: data.ticked };
  }

  getUp(data: this["_source"]): void {
    data.state = "standing";
    data.ticked = withLastLineCleared(this.counterLines, data.ticked);
  }

  /** What becomes of the figurant if this blow fells it. */
  fallFrom({ social, fall }: Blow): State {
    return social && socialDefeat.get() ? "defeated" : fall;
  }

  takeBlow(data: this["_source"], blow: Blow): HitReport {
    const { damage, social } = blow;
    const { ticked: from, state } = data;
    const rupture = this.rupture(social);
    const { ticked, overrun, down } = hitFigurant({
      lines: this.counterLines,
      ticked: from,
      rupture,
      damage,
    });
    data.ticked = Math.max(from, ticked);
    if (down && damage > 0) data.state = worseState(state, this.fallFrom(blow));
    const shifts = data.ticked === from ? [] : [{ field: "ticked", from, to: ticked }];
    return {
      damage,
      rupture,
      overrun,
      status: data.state === state ? "" : data.state,
      noted: 0,
      shifts,
    };
  }
}
