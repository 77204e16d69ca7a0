import type { CombatantModel } from "../../platform/combat/models";
import type { Data } from "../../platform/core/data";
import { sum } from "../../platform/core/numbers";
import { refuse } from "../../platform/core/refusal";
import {
  boolean,
  choice,
  group,
  html,
  keyed,
  list,
  maybe,
  number,
  text,
  whole,
  withFields,
} from "../../platform/models/fields";
import { amount, track } from "../../platform/transactions/tracked";
import {
  COUNTERS,
  counterThreshold,
  payEffort,
  startingEffort,
  type Counter,
} from "../rules/counters";
import { hitCharacter } from "../rules/damage";
import { overrunLine, worseState } from "../rules/overrun";
import { DESIRES, SKILLS, type Skill } from "../rules/skills";
import type { Wound } from "../rules/wounds";
import { socialDefeat, worldLines } from "../settings";
import { MetalActor, type Blow, type Report, type Term } from "./metal-actor";

track("Actor", {
  "system.effort": amount(),
  "system.wounds": "value",
  "system.wounds.*.hours": amount(),
});
for (const counter of COUNTERS) track("Actor", { [`system.counters.${counter}`]: amount() });

const wound = group<Wound>({
  id: text(),
  overrun: whole(1),
  social: boolean(),
  bloodless: boolean(),
  cause: text(),
  conflict: text(),
  at: number(),
  hours: whole(),
  heldUntil: maybe(number()),
  sequel: maybe(whole(0, 0, 5)),
});

export const lossCounter = ({ social }: Pick<Wound, "social">): Counter =>
  social ? "tension" : "weakness";
export const lossOf = ({ overrun, bloodless }: Wound): number =>
  overrunLine(overrun, bloodless).loss;

export class CharacterModel extends withFields(MetalActor, {
  skills: keyed(SKILLS, (skill) => (skill === "bearer" ? whole(0, 0, 5) : whole(1, 1, 5))),
  /** The circumstance skills that serve until a conflict says otherwise. */
  physicalSkill: choice(SKILLS, "swordsman"),
  socialSkill: choice(SKILLS, "orator"),
  effort: whole(startingEffort(0)),
  counters: keyed(COUNTERS, () => whole()),
  /** Empty for the world's lines. */
  lines: keyed(COUNTERS, () => list(whole())),
  wounds: list(wound),
  people: text(),
  description: text(),
  motivations: text(),
  reputations: text(),
  experience: whole(),
  desires: keyed(DESIRES, () => whole(0, 0, 99)),
  notes: html(),
}) {
  /** For its token bar. */
  declare effortBar: { value: number; max: number };

  override prepareDerivedData(): void {
    this.effortBar = { value: this.effort, max: Math.max(this.effort, startingEffort(0)) };
  }

  defaults(): Data {
    return {
      "ownership.default": CONST.DOCUMENT_OWNERSHIP_LEVELS.LIMITED,
      "prototypeToken.actorLink": true,
      "prototypeToken.disposition": CONST.TOKEN_DISPOSITIONS.FRIENDLY,
      "prototypeToken.displayName": CONST.TOKEN_DISPLAY_MODES.HOVER,
      "prototypeToken.displayBars": CONST.TOKEN_DISPLAY_MODES.OWNER,
      "prototypeToken.bar1.attribute": "effortBar",
      "prototypeToken.sight.enabled": true,
    };
  }

  linesOf(counter: Counter): readonly number[] {
    return this.lines[counter].length ? this.lines[counter] : worldLines.get()[counter];
  }

  get isExhausted(): boolean {
    return this.#isFull(this._source);
  }

  #isFull({ counters }: this["_source"]): boolean {
    return COUNTERS.some((counter) => counters[counter] >= sum(this.linesOf(counter)));
  }

  thresholdOf({ counters }: this["_source"]): number {
    return Math.max(
      ...COUNTERS.map((counter) => counterThreshold(this.linesOf(counter), counters[counter])),
    );
  }

  /** The skill chosen for the conflict, if that is of this kind, else the sheet's. */
  circumstance(social: boolean, combatant: CombatantModel | null = this.combatant): Skill {
    const chosen =
      (combatant?.combat.mode === "social") === social
        ? SKILLS.find((skill) => skill === combatant?.skill)
        : null;
    return chosen ?? (social ? this.socialSkill : this.physicalSkill);
  }

  ruptureTerms(social: boolean, combatant?: CombatantModel): Term[] {
    const skill = this.circumstance(social, combatant);
    return [
      { source: skill, value: this.skills[skill] },
      ...this.gearTerms(social),
      { source: "base", value: 1 },
    ];
  }

  pay(data: this["_source"], cost: number): number {
    const { effort, boxes } = payEffort(data.effort, cost);
    const room = sum(this.linesOf("fatigue")) - data.counters.fatigue;
    if (boxes && (this.#isFull(data) || boxes > room)) refuse("tooExhausted", { name: this.name });
    data.effort = effort;
    data.counters.fatigue += boxes;
    return boxes;
  }

  take(data: this["_source"], { id, damage, social, cause }: Blow): Report {
    const before = { effort: data.effort, ...data.counters };
    const wasFull = this.#isFull(data);
    const rupture = sum(this.ruptureTerms(social).map(({ value }) => value));
    const bloodless = social && socialDefeat.get();
    const { effort, fatigue, overrun, notedLoss, state } = hitCharacter({
      ...before,
      rupture,
      damage,
      bloodless,
    });
    const conflict = this.combatant?.combat.parent.id ?? "";
    data.effort = effort;
    data.counters.fatigue = fatigue;
    if (!conflict) data.counters[lossCounter({ social })] += notedLoss;
    if (overrun) {
      const at = game.time.worldTime;
      data.wounds.push({
        id,
        overrun,
        social,
        bloodless,
        cause,
        conflict,
        at,
        hours: 0,
        heldUntil: null,
        sequel: null,
      });
    }

    const previous = data.state;
    if (state !== "exhausted") data.state = worseState(previous, state);
    const status =
      data.state !== previous ? data.state : !wasFull && this.#isFull(data) ? "exhausted" : "";
    const after = { effort, ...data.counters };
    const shifts = (["effort", ...COUNTERS] as const).map((field) => ({
      field,
      from: before[field],
      to: after[field],
    }));
    return {
      damage,
      rupture,
      overrun,
      status,
      noted: conflict ? notedLoss : 0,
      shifts: shifts.filter(({ from, to }) => from !== to),
    };
  }
}
