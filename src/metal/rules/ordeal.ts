/* An ordeal is plain data that refers to no document, so it can be written down long before anyone faces it. */
import type { Condition } from "./conditions";
import type { Rank } from "./figurant";
import type { Skill } from "./skills";

/** How many skills an ordeal's test offers to choose from, at most. */
export const MOST_SKILLS = 3;

/** The most damage or Tension that an ordeal costs. */
export const HIGHEST_COST = 999;

/** Each actor rolls, on one of `skills`. */
export interface AskedTest {
  kind: "request";
  skills: [Skill, ...Skill[]];
  difficulty: number;
  simple: boolean;
  /** `alone` forbids help, and `mustRoll` an automatic success. */
  alone: boolean;
  mustRoll: boolean;
  secret: boolean;
}

export interface OpposingSide {
  /** Whom the ordeal has in mind for this side. Empty if it may be anyone. */
  name: string;
  /** A skill or a figurant's pool. With neither, whoever rolls chooses. */
  trait: Skill | Rank | "";
  difficulty: number;
}

/** Two actors roll against each other, and the loser has failed. */
export interface OpposedTest {
  kind: "opposed";
  sides: [OpposingSide, OpposingSide];
}

export interface Cost {
  damage: number;
  /** Whether the damage is that of a social conflict. */
  social: boolean;
  tension: number;
  condition: Condition | null;
}

export interface Ordeal {
  label: string;
  /** With no test, the cost is paid at once. */
  test: AskedTest | OpposedTest | { kind: "none" };
  cost: Cost;
}

export const askedTest = (skill: Skill = "athlete", difficulty = 0): AskedTest => ({
  kind: "request",
  skills: [skill],
  difficulty,
  simple: false,
  alone: false,
  mustRoll: false,
  secret: false,
});

export const NO_COST: Cost = { damage: 0, social: false, tension: 0, condition: null };

export const costsNothing = ({ damage, tension, condition }: Cost): boolean =>
  damage === 0 && tension === 0 && !condition;
