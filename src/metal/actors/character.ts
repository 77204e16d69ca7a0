import { partyOf } from "../../platform/actors/party";
import type { CombatantModel } from "../../platform/combat/models";
import type { Data } from "../../platform/core/data";
import { sum } from "../../platform/core/numbers";
import { refuse } from "../../platform/core/refusal";
import { uuidOf } from "../../platform/core/uuid";
import { effectShares, effectSharesAt } from "../../platform/effects/active-effects";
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
import { purseField } from "../belongings/model";
import { aspectScores, experienceFields, skillScore, type Score } from "../experience/model";
import { COUNTERS, startingEffort, type Counter } from "../rules/counters";
import { hitCharacter } from "../rules/damage";
import { worseState } from "../rules/overrun";
import type { HitReport, Shift } from "../rules/rolling/exchange";
import type { Blow } from "../rules/rolling/hits";
import type { Bonus } from "../rules/rolling/power-effects";
import {
  characterPayment,
  hasFullCounter,
  type CharacterReserves,
} from "../rules/rolling/reserves";
import type { Aspect, Traits } from "../rules/rolling/roller";
import { DESIRES, findSkill, SKILLS, type Skill } from "../rules/skills";
import { characterRupture } from "../rules/vitals";
import { grantReprieve, lossCounter, type Wound } from "../rules/wounds";
import { socialDefeat, worldLines } from "../settings";
import { linesField } from "./counter-lines-field";
import { MetalActor, type Term } from "./metal-actor";
import { desireRows, scoredAspects, scoredList } from "./scored-list";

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
  lapsed: boolean(),
  treated: boolean(),
  sequel: maybe(whole(0, 0, 5)),
});

export class CharacterModel extends withFields(MetalActor, {
  skills: keyed(SKILLS, (skill) => (skill === "bearer" ? whole(0, 0, 5) : whole(1, 1, 5))),
  /** The circumstance skills that serve until a conflict says otherwise. */
  physicalSkill: choice(SKILLS, "swordsman"),
  socialSkill: choice(SKILLS, "orator"),
  effort: whole(startingEffort(0)),
  counters: keyed(COUNTERS, () => whole()),
  /** The character's own lines of boxes for each counter; empty to use the world's. */
  lines: keyed(COUNTERS, () => linesField),
  wounds: list(wound),
  people: text(),
  description: text(),
  motivations: scoredList,
  reputations: scoredList,
  /** The ids of the désirs, motivations and reputations that the GM lets stand as aspects. */
  standIns: list(text()),
  ...experienceFields,
  purse: purseField,
  desires: keyed(DESIRES, () => whole(0, 0, 99)),
  notes: html(),
}) {
  /** The character's Effort, as the token bar shows it. */
  declare effortBar: { value: number; max: number };

  override prepareDerivedData(): void {
    // Play spends the stored values, so an Active Effect on them would show numbers that no rule reads.
    this.effort = this._source.effort;
    this.counters = { ...this._source.counters };
    this.effortBar = { value: this.effort, max: Math.max(this.effort, startingEffort(0)) };
  }

  defaults(): Data {
    return {
      "prototypeToken.actorLink": true,
      "prototypeToken.disposition": CONST.TOKEN_DISPOSITIONS.FRIENDLY,
      "prototypeToken.displayName": CONST.TOKEN_DISPLAY_MODES.HOVER,
      "prototypeToken.displayBars": CONST.TOKEN_DISPLAY_MODES.OWNER,
      "prototypeToken.bar1.attribute": "effortBar",
      "prototypeToken.sight.enabled": true,
    };
  }

  override get gmFields(): readonly string[] {
    return ["system.standIns", "system.lines"];
  }

  linesOf(counter: Counter): readonly number[] {
    return this.lines[counter].length ? this.lines[counter] : worldLines.get()[counter];
  }

  get raisableScores(): Score[] {
    const { parent, _source: stored } = this;
    const skills = SKILLS.map((skill) => skillScore(parent, skill, stored.skills[skill]));
    return [...skills, ...aspectScores(parent)];
  }

  /** The character's désirs, motivations and reputations that have a score, in the shape of aspects. */
  get drives(): Aspect[] {
    const { desires, motivations: motivation, reputations: reputation } = this;
    return scoredAspects({ desire: desireRows(desires), motivation, reputation });
  }

  override get aspects(): Aspect[] {
    if (this.standIns.length === 0) return super.aspects;
    return [...super.aspects, ...this.drives.filter(({ id }) => this.standIns.includes(id))];
  }

  override get marksOfPlay(): string[] {
    return [...super.marksOfPlay, "effort", "counters", "wounds"];
  }

  get traits(): Traits {
    const circumstance = { physical: this.circumstance(false), social: this.circumstance(true) };
    return { kind: "character", skills: this.skills, circumstance };
  }

  get traitShares(): Record<string, Bonus[]> {
    const shares = effectShares(this.parent);
    return Object.fromEntries(SKILLS.map((skill) => [skill, shares[`skills.${skill}`] ?? []]));
  }

  skillTerm(skill: Skill): Term {
    const shares = effectSharesAt(this.parent, `skills.${skill}`);
    return { source: skill, value: this.skills[skill], shares };
  }

  reservesOf({ effort, counters }: this["_source"]): CharacterReserves {
    const lines = {
      fatigue: this.linesOf("fatigue"),
      weakness: this.linesOf("weakness"),
      tension: this.linesOf("tension"),
    };
    return { kind: "character", effort, counters: { ...counters }, lines };
  }

  /** The skill chosen for the conflict, if that is of this kind, else the sheet's. */
  circumstance(social: boolean, combatant: CombatantModel | null = this.combatant): Skill {
    const inSocialConflict = combatant?.combat.mode === "social";
    const chosen = inSocialConflict === social ? findSkill(combatant?.skill) : undefined;
    return chosen ?? (social ? this.socialSkill : this.physicalSkill);
  }

  ruptureTerms(social: boolean, combatant?: CombatantModel): Term[] {
    const skill = this.circumstance(social, combatant);
    return characterRupture(this.skillTerm(skill), this.gearTerms(social));
  }

  pay(data: this["_source"], cost: number): number {
    const { left, boxes } =
      characterPayment(this.reservesOf(data), cost) ?? refuse("tooExhausted", { name: this.name });
    data.effort = left.effort;
    data.counters.fatigue = left.counters.fatigue;
    return boxes;
  }

  protected takeTension({ counters }: this["_source"], boxes: number): Shift {
    const from = counters.tension;
    counters.tension += boxes;
    return { field: "tension", from, to: counters.tension };
  }

  getUp(data: this["_source"]): void {
    data.state = "standing";
    for (const counter of COUNTERS)
      data.counters[counter] = Math.min(data.counters[counter], sum(this.linesOf(counter)) - 1);
    for (const wound of data.wounds) grantReprieve(wound, game.time.worldTime);
  }

  /** Whether the character has a row in the combat with this id. */
  fightsIn(combatId: string): boolean {
    const rows = game.combats.get(combatId)?.combatants.contents ?? [];
    return rows.some(({ actor }) => actor === this.parent);
  }

  /** A loss that has landed is noted again only in a conflict that can still land it. */
  override checkUndo(data: this["_source"], exists: (uuid: string) => boolean): void {
    super.checkUndo(data, exists);
    for (const { id, conflict } of data.wounds) {
      if (!conflict || this.wounds.some((now) => now.id === id && now.conflict)) continue;
      const isRestored = !game.combats.has(conflict) && exists(uuidOf("Combat", conflict));
      if (!isRestored && !this.fightsIn(conflict)) refuse("undoLeftConflict", { name: this.name });
    }
  }

  /** The wound that a blow leaves if it is taken now. */
  woundFrom({ id, social, cause }: Blow, overrun: number): Wound {
    return {
      id,
      overrun,
      social,
      bloodless: social && socialDefeat.get(),
      cause,
      conflict: this.combatant?.combat.parent.id ?? "",
      at: game.time.worldTime,
      hours: 0,
      heldUntil: null,
      lapsed: false,
      treated: false,
      sequel: null,
    };
  }

  takeBlow(data: this["_source"], blow: Blow): HitReport {
    const { damage, social } = blow;
    const before = { effort: data.effort, ...data.counters };
    const wasExhausted = hasFullCounter(this.reservesOf(data));
    const rupture = this.rupture(social);
    const bloodless = social && socialDefeat.get();
    const { effort, fatigue, overrun, notedLoss, state } = hitCharacter({
      ...before,
      rupture,
      damage,
      bloodless,
    });
    const wound = this.woundFrom(blow, overrun);
    const { conflict } = wound;
    data.effort = effort;
    data.counters.fatigue = fatigue;
    if (!conflict) data.counters[lossCounter({ social })] += notedLoss;
    if (overrun) data.wounds.push(wound);

    const previous = data.state;
    if (state !== "exhausted") data.state = worseState(previous, state);
    let status = "";
    if (data.state !== previous) status = data.state;
    else if (!wasExhausted && hasFullCounter(this.reservesOf(data))) status = "exhausted";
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
      shifts: shifts.filter(
        // Effort that Fatigue has bought back to the same figure has moved all the same.
        ({ field, from, to }) => from !== to || (field === "effort" && damage > 0),
      ),
    };
  }
}

/** The players' characters, less the absent; all characters, until some have players. */
export const party = (): CharacterModel[] => partyOf(CharacterModel);
