import type { Data } from "../../platform/core/data";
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
import { itemsOf, nameOf } from "../../platform/models/lookup";
import { amount, track } from "../../platform/transactions/tracked";
import { humanBody, PARTS, type Location } from "../rules/body";
import {
  effectsOn,
  isOut,
  KINDS,
  newCondition,
  SIMPLE_KINDS,
  stillHolds,
  type Condition,
} from "../rules/conditions";
import { CHARACTERISTICS, FATIGUE_KILLS, SKILLS, type Fighter, type Style } from "../rules/fighter";
import { LEVELS, type Result } from "../rules/rolls";
import { ArmourModel, WeaponModel } from "./items";
import { STATUS_ICONS } from "./statuses";

track("Actor", {
  "system.fatigue": amount(0, FATIGUE_KILLS),
  "system.conditions": "value",
  "system.locations": "value",
  "system.locations.*.damage": amount(),
  "system.locations.*.sundered": amount(),
});

const style = group<Style>({
  id: text(),
  name: text(),
  training: whole(0, 0, 500),
  assassination: boolean(),
  daredevil: boolean(),
});

const location = group<Location>({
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

const condition = group<Condition>({
  id: text(),
  kind: choice(KINDS),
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
  origin: maybe(group<Result>({ target: whole(), roll: whole(), level: choice(LEVELS) })),
});

/** Anyone who fights, whether a player or the GM runs it. */
export class FighterModel extends withFields(ActorModel, {
  characteristics: keyed(CHARACTERISTICS, () => whole(10, 1, 999)),
  training: keyed(SKILLS, () => whole(0, 0, 500)),
  styles: list(style, () => [
    { id: "main", name: "", training: 0, assassination: false, daredevil: false },
  ]),
  actionPoints: whole(0, 0, 20),
  fatigue: whole(0, 0, FATIGUE_KILLS),
  locations: list(location, humanBody),
  conditions: list(condition),
  notes: html(),
}) {
  /** As the rules see it, to read only. `stored` lets a command pass what it has already changed. */
  asFighter(stored: FighterModel["_source"] = this._source): Fighter {
    const { parent, characteristics, training, styles, actionPoints } = this;
    const { fatigue, locations, conditions } = stored;
    const gear = <Source>(item: {
      parent: Item;
      _source: Source;
    }): Source & { id: string; name: string } => ({
      ...item._source,
      id: item.parent.id ?? "",
      name: item.parent.name,
    });
    const fighter: Fighter = {
      ...{ id: parent.uuid, name: nameOf(parent), characteristics, training, styles, actionPoints },
      ...{ fatigue, locations, conditions, pointsLeft: Infinity, alert: false },
      weapons: itemsOf(parent, WeaponModel).map(gear),
      armours: itemsOf(parent, ArmourModel).map(gear),
    };
    return { ...fighter, conditions: conditions.filter((each) => stillHolds(fighter, each)) };
  }

  get statuses(): string[] {
    const kinds = new Set(effectsOn(this.asFighter()).map(({ kind }) => kind));
    return [...kinds].filter((kind) => kind in STATUS_ICONS);
  }

  get isOut(): boolean {
    return isOut(this.asFighter());
  }

  statusUpdate(status: string, active: boolean): Data | null {
    const kind = SIMPLE_KINDS.find((simple) => simple === status);
    if (!kind) return null;
    const others = this._source.conditions.filter((each) => each.kind !== kind);
    return {
      "system.conditions": active
        ? [...others, newCondition(foundry.utils.randomID(), kind)]
        : others,
    };
  }

  defaults(): Data {
    return { "prototypeToken.displayName": CONST.TOKEN_DISPLAY_MODES.HOVER };
  }
}
