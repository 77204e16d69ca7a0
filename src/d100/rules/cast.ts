import { refuse, type PhraseData } from "../../platform/core/refusal";
import { stableId } from "../../platform/core/text";
import type { Condition, Kind } from "./conditions";
import { conditionsOf, describe, isOut, newCondition, TIES, tiesTo, timeLeft } from "./conditions";
import type { Fighter } from "./fighter";
import type { Line, Told, World } from "./play";
import type { Weapon } from "./weapons";

export const line = (key: string, data: PhraseData = {}): Told["phrase"] => ({
  key: `BM.D100.Line.${key}`,
  data,
});

/** The ties that need both fighters on their feet and within reach. */
const CONTACT: Kind[] = ["engaged", "close", "gripped", "gripping", "pinned", "pinning"];

export type Range = "engaged" | "close" | "apart";

/** The ties that do not survive a move to each range. */
const ENDED_BY: Record<Range, Kind[]> = {
  close: ["engaged"],
  engaged: ["close", "gripped", "gripping"],
  apart: CONTACT,
};

/** Copies of the fighters that something happens to, and the account of it. */
export class Cast {
  readonly fighters = new Map<string, Fighter>();
  readonly lines: Line[] = [];
  /** Those who suffer at another's hands: it is for them to apply it. */
  readonly harmed = new Set<string>();
  #ids = 0;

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

  newId(): string {
    return stableId(`${this.world.seed} d100 ${this.#ids++}`);
  }

  say(key: string, data: PhraseData = {}, more: Omit<Told, "phrase"> = {}): void {
    this.lines.push({ phrase: line(key, data), ...more });
  }

  add(fighter: Fighter, kind: Kind, details: Partial<Condition> = {}): Condition {
    const condition = newCondition(this.newId(), kind, { since: this.turn, ...details });
    fighter.conditions.push(condition);
    if (kind === "engaged") return condition;
    const more = { mark: kind, about: fighter.id, detail: timeLeft(condition, this.world.now) };
    this.say("gains", { name: fighter.name, effect: describe(fighter, condition) }, more);
    return condition;
  }

  inflict(fighter: Fighter, kind: Kind, details?: Partial<Condition>): Condition {
    this.harmed.add(fighter.id);
    return this.add(fighter, kind, details);
  }

  /** For a state that one has or has not, such as prone. */
  inflictOnce(fighter: Fighter, kind: Kind): void {
    if (!conditionsOf(fighter, kind).some(({ turns, until }) => !turns && until === null))
      this.inflict(fighter, kind);
  }

  /** Gives `holder` its own side of a condition that `victim` has just received. */
  tie(
    holder: Fighter,
    victim: Fighter,
    condition: Condition,
    details: Partial<Condition> = {},
  ): void {
    const kind =
      Object.entries(TIES).find(([held]) => held === condition.kind)?.[1] ?? condition.kind;
    const side = { other: victim.id, name: victim.name, since: this.turn, ...details };
    condition.other = holder.id;
    holder.conditions.push(newCondition(condition.id, kind, side));
  }

  /** Ends conditions, on both sides for a tie. */
  remove(fighter: Fighter, conditions: Condition[]): void {
    for (const { id, other } of conditions) {
      for (const bearer of [fighter, this.find(other)]) {
        if (bearer)
          bearer.conditions = bearer.conditions.filter((condition) => condition.id !== id);
      }
    }
  }

  /** The same, and says so. */
  lift(fighter: Fighter, conditions: Condition[]): void {
    for (const ended of conditions)
      this.say("loses", { name: fighter.name, effect: describe(fighter, ended) });
    this.remove(fighter, conditions);
  }

  setRange(fighter: Fighter, foe: Fighter, range: Range): void {
    if (range !== "apart" && tiesTo(fighter, foe, range).length) return;
    this.remove(fighter, tiesTo(fighter, foe, ...ENDED_BY[range]));
    if (range !== "apart") this.tie(foe, fighter, this.add(fighter, range, { name: foe.name }));
  }

  /** What a weapon held or was held by ends when it breaks or leaves the hand. */
  release(fighter: Fighter, weapon: Weapon): void {
    const holds = conditionsOf(fighter, "entangling", "pinned").filter(
      (held) => held.weapon === weapon.id,
    );
    this.lift(fighter, holds);
  }

  drop(fighter: Fighter, weapon: Weapon): void {
    weapon.hand = "stowed";
    this.release(fighter, weapon);
    this.add(fighter, "dropped", { weapon: weapon.id, name: weapon.name, amount: 2 });
  }

  /** Whoever is out of the fight lets go, and is let go. */
  clearTheFallen(): void {
    for (const fighter of this.fighters.values())
      if (isOut(fighter)) this.remove(fighter, conditionsOf(fighter, ...CONTACT));
  }
}
