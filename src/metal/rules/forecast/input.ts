/* The input of a forecast. Only a few figures are required: the rest describes a fight that is under way. */
import type { Counter } from "../counters";
import type { Stance } from "../figurant";
import type { State } from "../overrun";

export const SIDES = ["party", "foes"] as const;
export type Side = (typeof SIDES)[number];

export interface ForecastCombatant {
  /** Set it for a figurant that fights beside the party, or a character against it. */
  side?: Side;
  menace: number;
  cover: number;
  armour?: number;
  /** The risks that the combatant takes on an attack. */
  risks?: number;
  /** Whether the combatant attacks with projectiles. */
  projectile?: boolean;
  /** This figure and the next two replace what the rules would give. */
  rupture?: number;
  initiative?: number;
  actions?: number;
  /** The actions left in the passe under way; 0 for a combatant who is surprised. */
  actionsLeft?: number;
  /** The projectiles that the combatant has defended against in the passe under way. */
  projectilesFaced?: number;
  /** Whether it is this combatant's turn. */
  hasTurn?: boolean;
  state?: State;
}

/** How a character usually attacks, or defends. */
export interface Habit {
  /** The scores of the aspects used as boosts. The best is free, and the others are used while Effort pays for them. */
  aspects?: readonly number[];
  /** Dice from anything else, such as a god-weapon; negative for a difficulty. */
  modifier?: number;
  /** How many dice of the pool are blood dice. */
  bloodDice?: number;
  risks?: number;
}

export interface ForecastCharacter extends ForecastCombatant {
  /** The score of the skill that the character attacks with. */
  skill: number;
  /** The score of the circumstance skill, if it differs from `skill`. */
  circumstance?: number;
  /** The score of the character's free boost, which counts on attacks, defences and initiative. */
  aspect?: number;
  attack?: Habit;
  defence?: Habit;
  effort?: number;
  counters?: Partial<Record<Counter, number>>;
  lines?: Partial<Record<Counter, readonly number[]>>;
  /** How many wounds the character has already taken in this fight. */
  wounds?: number;
}

/** How a figurant usually attacks, or defends. */
export type FoeHabit = Partial<Stance> & Pick<Habit, "modifier">;

/** `count` identical figurants, all in the same state. */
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
