import type { Visibility } from "../../../platform/secrecy/rules/audience";
import type { Rank } from "../figurant";
import type { AspectUse } from "../pool";
import type { Skill } from "../skills";

export const ORDER_KINDS = [
  "test",
  "attack",
  "stunt",
  "power",
  "stabilise",
  "sequel",
  "block",
  "answer",
  "help",
] as const;

/** What an actor sets out to do, as it is sent. */
export interface Order {
  kind: (typeof ORDER_KINDS)[number];
  actor: string;
  /** A weapon's UUID, or `unarmed` or `social`. */
  weapon: string;
  /** The id of the power, wound, preparation or ask. */
  ref: string;
  targets: string[];
  /** The card that is answered or joined. */
  card: string;
  /** The cooperation card whose helpers count. */
  help: string;
  /** The actors who cooperate in an attack there and then, with no such card. */
  helpers: string[];
}

/** What the player picks. Whatever is left out takes the situation's default. */
export interface Choices {
  skill?: Skill | "" | undefined;
  rank?: Rank | undefined;
  /** A figurant's pool, from the rank's low value to its high one. */
  dice?: number | undefined;
  aspects: { id: string; use: AspectUse }[];
  /** Powers whose bonus dice count. */
  powers: string[];
  difficulty?: number | undefined;
  risks?: number | undefined;
  blood: number;
  bonus: number;
  simple?: boolean | undefined;
  prepared: boolean;
  thrown: boolean;
  /** What a stunt attempts, in its player's words. */
  intent: string;
  /** Whether Fatigue boxes may be ticked to pay for it. */
  fatigue: boolean;
  visibility: Visibility;
}

/** The choices that an actor last made for one weapon, or for defence. These fields are stored in worlds. */
export interface UsualChoices extends Pick<Choices, "aspects" | "powers" | "blood" | "thrown"> {
  /** A weapon's id, `unarmed` or `social`; or `defence` or `socialDefence`. */
  id: string;
  /** The skill or the stance that the sheet gave for it then. */
  basis: string;
  /** Empty, or 0, for the sheet's. */
  skill: string;
  rank: string;
  dice: number;
  risks: number;
}

export const defaultChoices = (): Choices => ({
  aspects: [],
  powers: [],
  blood: 0,
  bonus: 0,
  prepared: false,
  thrown: false,
  intent: "",
  fatigue: false,
  visibility: "public",
});

/** The ways to go about a test. `persist` stabilises again and again. */
export const ROLL_MODES = ["roll", "automatic", "prepare", "cooperate", "persist"] as const;
export type RollMode = (typeof ROLL_MODES)[number];

/** For a pool that is not rolled, where an aspect kept for a reroll would be paid for and serve nothing. */
export const withoutRerolls = (choices: Choices): Choices => ({
  ...choices,
  aspects: choices.aspects.filter(({ use }) => use !== "reroll"),
});

/** The choices that count in this mode: an automatic success rolls no die. */
export const choicesFor = (mode: RollMode, choices: Choices): Choices =>
  mode === "automatic" ? withoutRerolls(choices) : choices;
