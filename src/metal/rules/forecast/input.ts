/* What a forecast is asked. Only a few figures are needed: the rest describes a fight that is under way. */
import type { Counter } from "../counters";
import type { Stance } from "../figurant";
import type { State } from "../overrun";

export const SIDES = ["party", "foes"] as const;
export type Side = (typeof SIDES)[number];

export interface ForecastCombatant {
  /** For a figurant that fights beside the party, or a character against it. */
  side?: Side;
  menace: number;
  cover: number;
  armour?: number;
  /** The risks of its attacks. */
  risks?: number;
  /** Whether its attacks are projectiles. */
  projectile?: boolean;
  /** These three replace what the rules would give. */
  rupture?: number;
  initiative?: number;
  actions?: number;
  /** In the passe under way; 0 for one who is surprised. */
  actionsLeft?: number;
  /** The projectiles that it has defended against in that passe. */
  projectilesFaced?: number;
  /** Whether the turn under way is its own. */
  hasTurn?: boolean;
  state?: State;
}

/** How a character usually attacks, or defends. */
export interface Habit {
  /** The scores of its boosts. Beyond the best, they are used while Effort pays for them. */
  aspects?: readonly number[];
  /** Dice from anything else, such as a god-weapon; negative for a difficulty. */
  modifier?: number;
  /** How many of its dice are blood dice. */
  bloodDice?: number;
  risks?: number;
}

export interface ForecastCharacter extends ForecastCombatant {
  /** The skill that it attacks with. */
  skill: number;
  /** The circumstance skill, if it is another. */
  circumstance?: number;
  /** The score of its free boost: on attacks, defences and initiative. */
  aspect?: number;
  attack?: Habit;
  defence?: Habit;
  effort?: number;
  counters?: Partial<Record<Counter, number>>;
  lines?: Partial<Record<Counter, readonly number[]>>;
  /** How many wounds this fight has already given it. */
  wounds?: number;
}

/** How a figurant usually attacks, or defends. */
export type FoeHabit = Partial<Stance> & Pick<Habit, "modifier">;

/** `count` figurants that are alike, down to their state. */
export interface ForecastFoe extends ForecastCombatant {
  value: number;
  count?: number;
  dramaticBonus?: number;
  attack?: FoeHabit;
  defence?: FoeHabit;
  ticked?: number;
  lines?: readonly number[];
}

export interface ForecastSettings {
  social: boolean;
  socialDefeat: boolean;
  coverAlways: boolean;
  defenceCostsAction: boolean;
  /** Whether everyone saves a failed test with facilities when they can. */
  facilities: boolean;
}

export interface ForecastInput extends Partial<ForecastSettings> {
  party: readonly ForecastCharacter[];
  foes: readonly ForecastFoe[];
  runs?: number;
  seed?: number;
}
