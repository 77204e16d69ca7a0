import type { Data } from "../../platform/core/data";
import { orRefusal, Refusal, type Phrase } from "../../platform/core/refusal";
import { effectShares } from "../../platform/effects/active-effects";
import { ActorModel } from "../../platform/models/base";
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
  wholeOrNone,
  withFields,
} from "../../platform/models/fields";
import { findModel, itemsOf } from "../../platform/models/lookup";
import { nameOf } from "../../platform/secrecy/knowledge";
import { formatFormula, parseFormula } from "../rules/arithmetic/formula";
import { LEVELS, type RollResult } from "../rules/arithmetic/rolls";
import { hitPoints, locationOf, maxHitPoints, worstLocation } from "../rules/fighter/body";
import {
  CONDITION_KINDS,
  NEEDING_OTHER_END,
  type Condition,
  newCondition,
  TOGGLED_KINDS,
  type ConditionDetails,
} from "../rules/fighter/condition";
import {
  CHARACTERISTICS,
  completeCharacteristics,
  FATIGUE_KILLS,
  SKILLS,
  type CombatStyle,
  type Fighter,
  type OtherSkill,
  type RestCount,
} from "../rules/fighter/fighter";
import { locationName, PARTS, type HitLocation } from "../rules/fighter/location";
import { allConditions, isOut, stillApplies } from "../rules/fighter/state";
import {
  readCondition,
  writeCondition,
  type StoredCondition,
} from "../rules/fighter/stored-condition";
import { BODIES, humanBody, type Body } from "../rules/fighter/templates";
import { ArmourModel, WeaponModel } from "./items";
import { STATUS_ICONS } from "./statuses";

const percentage = whole(0, 0, 500);

const otherSkill = group<OtherSkill>({ id: text(), name: text(), value: percentage });

const style = group<CombatStyle>({
  id: text(),
  name: text(),
  training: percentage,
  printed: maybe(percentage),
  assassination: boolean(),
  daredevil: boolean(),
});

const location = group<HitLocation>({
  id: text(),
  part: choice(PARTS, "limb"),
  name: text(),
  upTo: whole(20, 1, 20),
  bonus: whole(0, -99, 99),
  printed: maybe(whole(1, 1, 999)),
  natural: whole(0, 0, 99),
  sundered: whole(0, 0, 99),
  damage: whole(),
  treated: boolean(),
});

const condition = group<StoredCondition>({
  id: text(),
  kind: choice(CONDITION_KINDS),
  other: text(),
  name: text(),
  location: text(),
  weapon: text(),
  amount: whole(),
  turns: whole(),
  since: text(),
  until: maybe(number()),
  damage: text(),
  barbed: boolean(),
  origin: maybe(group<RollResult>({ target: whole(), roll: whole(), level: choice(LEVELS) })),
});

/** A stored formula, or empty if it does not parse: a macro may have stored any text. */
const readable = (formula: string): string =>
  formula === "" || orRefusal(() => parseFormula(formula)) instanceof Refusal ? "" : formula;

/** The paths of totals that are percentages. */
const PERCENTAGE = /^system\.(printed\.skills\.\w+|styles\.\w+\.printed|otherSkills\.\w+\.value)$/;

/** Anyone who fights, whether a player or the GM runs it. */
export class FighterModel extends withFields(ActorModel, {
  /** A characteristic is null if the creature lacks it. */
  characteristics: keyed(CHARACTERISTICS, () => wholeOrNone(10, 1, 999)),
  training: keyed(SKILLS, () => percentage),
  /** Totals that stand in place of their formulas. */
  printed: group({
    skills: keyed(SKILLS, () => maybe(percentage)),
    initiative: maybe(whole(0, -99, 99)),
    damageModifier: text(),
    luckPoints: maybe(whole(0, 0, 99)),
  }),
  otherSkills: list(otherSkill),
  styles: list(style, () => [
    { id: "main", name: "", training: 0, printed: null, assassination: false, daredevil: false },
  ]),
  /** The action points as typed; 0 to use INT and DEX. */
  actionPoints: whole(0, 0, 20),
  fatigue: whole(0, 0, FATIGUE_KILLS),
  bledLevels: whole(0, 0, FATIGUE_KILLS),
  restCounts: list(group<RestCount>({ id: text(), level: whole(), since: number() })),
  luckSpent: whole(0, 0, 999),
  movement: text(),
  abilities: text(),
  locations: list(location, humanBody),
  /** Whether the armour points of the fighter's locations are natural, rather than worn. */
  naturalArmour: boolean(true),
  /** The body that the sheet draws; empty to guess it from the locations. */
  drawing: choice<Body | "">(["", ...BODIES]),
  conditions: list(condition),
  notes: html(),
}) {
  /** The fighter as the rules see it, to read only. A command passes `stored` to include what it has already changed. */
  asFighter(stored: FighterModel["_source"] = this._source): Fighter {
    const actor = this.parent;
    const fighter: Fighter = {
      id: actor.uuid,
      name: nameOf(actor),
      characteristics: completeCharacteristics(this.characteristics),
      training: this.training,
      styles: this.styles,
      otherSkills: this.otherSkills,
      printed: {
        ...this.printed,
        actionPoints: this.actionPoints === 0 ? null : this.actionPoints,
        damageModifier: readable(this.printed.damageModifier),
      },
      effectShares: effectShares(actor),
      isPlayerCharacter: actor.hasPlayerOwner,
      luckSpent: stored.luckSpent,
      naturalArmour: this.naturalArmour,
      fatigue: stored.fatigue,
      bledLevels: stored.bledLevels,
      restCounts: stored.restCounts,
      locations: stored.locations,
      conditions: stored.conditions.map(readCondition),
      weapons: itemsOf(actor, WeaponModel).map((weapon) => weapon.asWeapon()),
      armours: itemsOf(actor, ArmourModel).map((armour) => armour.asArmour()),
      actionPointsLeft: Infinity,
      hasHadTurn: false,
      hasActed: false,
    };
    fighter.conditions = fighter.conditions.filter(
      (each) => stillApplies(fighter, each) && !this.hasLostOtherEnd(each),
    );
    return fighter;
  }

  /**
   * Whether the other end of a stored tie is gone: its fighter, weapon or location is deleted, or the tie is another
   * actor's, which a token or a duplicate has inherited. One that a command is still drafting has no stored end yet.
   */
  private hasLostOtherEnd({ id, kind, other }: Condition): boolean {
    if (!other || !NEEDING_OTHER_END.includes(kind) || !this.storedCondition(id)) return false;
    const foe = findModel(other, FighterModel);
    const end = foe?.storedCondition(id);
    return !foe || end?.other !== this.parent.uuid || !foe.hasPartsOf(end);
  }

  private storedCondition(id: string): StoredCondition | undefined {
    return this._source.conditions.find((each) => each.id === id);
  }

  private hasPartsOf({ weapon, location }: StoredCondition): boolean {
    const hasWeapon = !weapon || this.parent.items.has(weapon);
    return hasWeapon && (!location || this._source.locations.some(({ id }) => id === location));
  }

  /** Takes numbers as stat blocks print them: `72 %`, `+1D4`, a dash for none. */
  override parseTyped(path: string, typed: string): string {
    const isNone = /^\s*[-–—]?\s*$/.test(typed);
    if (PERCENTAGE.test(path)) return isNone ? "" : typed.replace(/[%％]\s*$/, "");
    if (path.startsWith("system.characteristics.") && isNone) return "";
    if (path === "system.actionPoints" && isNone) return "0";
    if (path === "system.printed.damageModifier")
      return isNone ? "" : formatFormula(parseFormula(typed));
    return typed;
  }

  override rowName(list: string, row: string): Phrase | string | null {
    if (list === "system.styles") return { key: "BM.D100.Skill.style" };
    const removed = list === "system.locations" && locationOf(this.asFighter(), row);
    return removed ? locationName(removed) : null;
  }

  /** The hit points of the worst location, which the token's bar shows. */
  get worstWound(): { value: number; max: number } | null {
    const fighter = this.asFighter();
    const worst = worstLocation(fighter);
    return worst ? { value: hitPoints(fighter, worst), max: maxHitPoints(fighter, worst) } : null;
  }

  override get marksOfPlay(): string[] {
    const wounds = ["damage", "sundered", "treated"].map((field) => `locations.${field}`);
    return ["fatigue", "bledLevels", "restCounts", "luckSpent", "conditions", ...wounds];
  }

  override get fallbackBar(): string {
    return "worstWound";
  }

  get statuses(): string[] {
    const kinds = new Set(allConditions(this.asFighter()).map(({ kind }) => kind));
    return [...kinds].filter((kind) => kind in STATUS_ICONS);
  }

  override get canBeTied(): boolean {
    return true;
  }

  override get tiedActors(): string[] {
    return this._source.conditions.map(({ other }) => other).filter(Boolean);
  }

  get isOut(): boolean {
    return isOut(this.asFighter());
  }

  statusUpdate(status: string, active: boolean): Data | null {
    const kind = TOGGLED_KINDS.find((toggled) => toggled === status);
    if (!kind) return null;
    if (active && this._source.conditions.some((each) => each.kind === kind)) return {};
    const conditions = this._source.conditions.filter((each) => each.kind !== kind);
    if (active) {
      const details: ConditionDetails =
        kind === "surprised" ? { kind, attacksSuffered: 0 } : { kind };
      conditions.push(writeCondition(newCondition(foundry.utils.randomID(), details)));
    }
    return { "system.conditions": conditions };
  }

  defaults(): Data {
    return {
      "prototypeToken.displayName": CONST.TOKEN_DISPLAY_MODES.HOVER,
      "prototypeToken.displayBars": CONST.TOKEN_DISPLAY_MODES.OWNER,
      "prototypeToken.bar1.attribute": this.fallbackBar,
    };
  }
}
