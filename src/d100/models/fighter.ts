import type { Data } from "../../platform/core/data";
import { nameOf } from "../../platform/foundry/knowledge";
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
  withFields,
} from "../../platform/models/fields";
import { itemsOf } from "../../platform/models/lookup";
import { LEVELS, type RollResult } from "../rules/arithmetic/rolls";
import { hitPoints, maxHitPoints, worstLocation } from "../rules/fighter/body";
import {
  CONDITION_KINDS,
  newCondition,
  TOGGLED_KINDS,
  type ConditionDetails,
} from "../rules/fighter/condition";
import {
  CHARACTERISTICS,
  FATIGUE_KILLS,
  SKILLS,
  type CombatStyle,
  type Fighter,
} from "../rules/fighter/fighter";
import { humanBody, PARTS, type HitLocation } from "../rules/fighter/location";
import { allConditions, isOut, stillApplies } from "../rules/fighter/state";
import {
  readCondition,
  writeCondition,
  type StoredCondition,
} from "../rules/fighter/stored-condition";
import { ArmourModel, WeaponModel } from "./items";
import { STATUS_ICONS } from "./statuses";

const style = group<CombatStyle>({
  id: text(),
  name: text(),
  training: whole(0, 0, 500),
  assassination: boolean(),
  daredevil: boolean(),
});

const location = group<HitLocation>({
  id: text(),
  part: choice(PARTS, "limb"),
  name: text(),
  upTo: whole(20, 1, 20),
  bonus: whole(0, -99, 99),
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

/** Anyone who fights, whether a player or the GM runs it. */
export class FighterModel extends withFields(ActorModel, {
  characteristics: keyed(CHARACTERISTICS, () => whole(10, 1, 999)),
  training: keyed(SKILLS, () => whole(0, 0, 500)),
  styles: list(style, () => [
    { id: "main", name: "", training: 0, assassination: false, daredevil: false },
  ]),
  /** 0 for what INT and DEX give. */
  actionPoints: whole(0, 0, 20),
  fatigue: whole(0, 0, FATIGUE_KILLS),
  locations: list(location, humanBody),
  conditions: list(condition),
  notes: html(),
}) {
  /** As the rules see it, to read only. `stored` lets a command pass what it has already changed. */
  asFighter(stored: FighterModel["_source"] = this._source): Fighter {
    const actor = this.parent;
    const fighter: Fighter = {
      id: actor.uuid,
      name: nameOf(actor),
      characteristics: this.characteristics,
      training: this.training,
      styles: this.styles,
      fixedActionPoints: this.actionPoints === 0 ? null : this.actionPoints,
      fatigue: stored.fatigue,
      locations: stored.locations,
      conditions: stored.conditions.map(readCondition),
      weapons: itemsOf(actor, WeaponModel).map((weapon) => weapon.asWeapon()),
      armours: itemsOf(actor, ArmourModel).map((armour) => armour.asArmour()),
      actionPointsLeft: Infinity,
      hasHadTurn: false,
    };
    fighter.conditions = fighter.conditions.filter((each) => stillApplies(fighter, each));
    return fighter;
  }

  /** For its token bar. */
  get worstWound(): { value: number; max: number } | null {
    const fighter = this.asFighter();
    const worst = worstLocation(fighter);
    return worst ? { value: hitPoints(fighter, worst), max: maxHitPoints(fighter, worst) } : null;
  }

  override get fallbackBar(): string {
    return "worstWound";
  }

  get statuses(): string[] {
    const kinds = new Set(allConditions(this.asFighter()).map(({ kind }) => kind));
    return [...kinds].filter((kind) => kind in STATUS_ICONS);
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
