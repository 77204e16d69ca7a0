import { refuse, type PhraseData } from "../../../platform/core/refusal";
import { stableId } from "../../../platform/core/text";
import {
  CONTACT,
  naming,
  newCondition,
  type Condition,
  type ConditionDetails,
  type ConditionKind,
  type PlainKind,
} from "../fighter/condition";
import type { Fighter } from "../fighter/fighter";
import {
  conditionOf,
  conditionsOf,
  describeCondition,
  isOut,
  tiesTo,
  timeLeft,
} from "../fighter/state";
import { isInHand, type Weapon } from "../fighter/weapon";
import { linePhrase, type LogEntry, type LogLine } from "./log";
import type { World } from "./record";

export type EngagementRange = "engaged" | "close" | "apart";

/** The ties that do not survive a move to each range. */
const TIES_ENDED_AT: Record<EngagementRange, readonly ConditionKind[]> = {
  close: ["engaged"],
  engaged: ["close", "gripped", "gripping"],
  apart: CONTACT,
};

const ACTIONS_TO_PICK_UP = 2;

/** One of the two conditions that make a tie. */
interface TieEnd {
  bearer: Fighter;
  details: ConditionDetails;
}

/** Working copies of the fighters that an action or a command changes, and the log of these changes. */
export class FighterChanges {
  readonly fighters = new Map<string, Fighter>();
  readonly entries: LogEntry[] = [];
  /** The ids of the fighters harmed by another. The action then waits for them, or the GM, to apply it. */
  readonly harmed = new Set<string>();
  readonly #announced = new Set<Condition>();
  #idsMade = 0;

  constructor(
    readonly world: World,
    readonly turn = "",
  ) {}

  find(id: string): Fighter | null {
    const fighter = this.fighters.get(id) ?? this.world.fighter(id);
    if (fighter) this.fighters.set(id, fighter);
    return fighter;
  }

  fighter(id: string): Fighter {
    return this.find(id) ?? refuse("documentGone");
  }

  /** An id that follows from the seed. It skips those in use, as a card of format 2 may have left conditions behind. */
  newId(): string {
    const id = stableId(`${this.world.seed} d100 ${this.#idsMade++}`);
    const isInUse = [...this.fighters.values()].some((fighter) => conditionOf(fighter, id));
    return isInUse ? this.newId() : id;
  }

  /** Adds a line to the log. `key` is under `BM.D100.Line`. */
  log(key: string, data: PhraseData = {}, notes: Omit<LogLine, "phrase"> = {}): void {
    this.entries.push({ phrase: linePhrase(key, data), ...notes });
  }

  addCondition(fighter: Fighter, details: ConditionDetails): Condition {
    const condition = newCondition(this.newId(), { since: this.turn, ...details });
    fighter.conditions.push(condition);
    // Engagement follows every melee attack, so it is not logged.
    if (condition.kind !== "engaged") this.logCondition(fighter, condition);
    return condition;
  }

  logCondition(fighter: Fighter, condition: Condition): void {
    this.#announced.add(condition);
    this.log(
      "gains",
      { name: fighter.name, effect: describeCondition(fighter, condition) },
      { mark: condition.kind, about: fighter.id, detail: timeLeft(condition, this.world.now) },
    );
  }

  /** Adds a condition that harms its bearer. */
  inflict(fighter: Fighter, details: ConditionDetails): Condition {
    this.harmed.add(fighter.id);
    return this.addCondition(fighter, details);
  }

  /** Inflicts a condition that does not stack, such as prone, unless the fighter already has it. */
  inflictOnce(fighter: Fighter, kind: PlainKind): void {
    const hasItForGood = conditionsOf(fighter, kind).some(
      ({ turns, until }) => turns === 0 && until === null,
    );
    if (!hasItForGood) this.inflict(fighter, { kind });
  }

  /** Makes a tie of the condition that `victim` has just received, by giving the holder its own end. */
  tie(victim: Fighter, condition: Condition, { bearer, details }: TieEnd): void {
    condition.other = bearer.id;
    bearer.conditions.push(
      newCondition(condition.id, {
        ...naming(victim.name),
        since: this.turn,
        ...details,
      }),
    );
  }

  /** Ends conditions, at both ends for a tie, and logs it. */
  endConditions(fighter: Fighter, conditions: Condition[]): void {
    for (const condition of conditions) {
      this.log("loses", { name: fighter.name, effect: describeCondition(fighter, condition) });
    }
    this.endSilently(fighter, conditions);
  }

  endSilently(fighter: Fighter, conditions: Condition[]): void {
    for (const { id, other } of conditions) {
      for (const bearer of [fighter, this.find(other)]) {
        if (bearer)
          bearer.conditions = bearer.conditions.filter((condition) => condition.id !== id);
      }
    }
  }

  setRange(fighter: Fighter, foe: Fighter, range: EngagementRange): void {
    if (range !== "apart" && tiesTo(fighter, foe, range).length > 0) return;
    const ended = TIES_ENDED_AT[range];
    this.#endAnnounced(fighter, tiesTo(fighter, foe, ...ended));
    this.#endAnnounced(foe, tiesTo(foe, fighter, ...ended));
    this.endSilently(fighter, tiesTo(fighter, foe, ...ended));
    if (range === "apart") {
      this.#letGo(fighter, foe);
      this.#letGo(foe, fighter);
      return;
    }
    if (isOut(fighter) || isOut(foe)) return;
    const condition = this.addCondition(fighter, { kind: range, ...naming(foe.name) });
    this.tie(fighter, condition, { bearer: foe, details: { kind: range } });
  }

  /** Ends aloud those of a fighter's conditions that this log has announced, or the card would show what is not so. */
  #endAnnounced(fighter: Fighter, conditions: Condition[]): void {
    this.endConditions(
      fighter,
      conditions.filter((condition) => this.#announced.has(condition)),
    );
  }

  /** Makes a wielder let go of a weapon that it has left in `victim`, as the two part. */
  #letGo(wielder: Fighter, victim: Fighter): void {
    const lodged = tiesTo(wielder, victim, "lodged").map(({ weapon }) => weapon);
    for (const weapon of wielder.weapons.filter(({ id }) => lodged.includes(id))) {
      if (!isInHand(weapon)) continue;
      weapon.hand = "stowed";
      this.log("letsGo", { name: wielder.name, weapon: weapon.name });
    }
  }

  /** Ends the holds that a weapon makes or suffers. Call it when the weapon breaks or leaves the hand. */
  endHoldsOf(fighter: Fighter, weapon: Weapon): void {
    const holds = conditionsOf(fighter, "entangling", "pinned").filter(
      (hold) => hold.weapon === weapon.id,
    );
    this.endConditions(fighter, holds);
  }

  dropWeapon(fighter: Fighter, weapon: Weapon): void {
    weapon.hand = "stowed";
    this.endHoldsOf(fighter, weapon);
    this.addCondition(fighter, {
      kind: "dropped",
      weapon: weapon.id,
      name: weapon.name,
      actionsLeft: ACTIONS_TO_PICK_UP,
    });
  }

  /** Like `disengageTheFallen`, but logged: nothing else tells of a fighter who was put out from its token or its sheet. */
  disengageIfOut(fighter: Fighter): void {
    if (isOut(fighter)) this.endConditions(fighter, conditionsOf(fighter, ...CONTACT));
  }

  /** Ends the holds and engagements of each fighter who is out of the fight, at both ends. */
  disengageTheFallen(): void {
    for (const fighter of this.fighters.values()) {
      if (isOut(fighter)) this.endSilently(fighter, conditionsOf(fighter, ...CONTACT));
    }
  }
}
