import type { Phrase } from "../../platform/core/refusal";
import { isSundered, locationName, locationOf, woundAt } from "./body";
import { IMPALEMENTS } from "./damage";
import { FATIGUE, FATIGUE_FAINTS, FATIGUE_KILLS, type Fighter } from "./fighter";
import type { Result } from "./rolls";

/** A tie between two fighters is one condition on each, with the same id: the victim's kind, then the holder's. */
export const TIES = {
  engaged: "engaged",
  close: "close",
  entangled: "entangling",
  gripped: "gripping",
  pinned: "pinning",
  impaled: "lodged",
} as const;

/** Those that a fighter has once at most, and that can be toggled on a token. */
export const SIMPLE_KINDS = [
  "prone",
  "blinded",
  "bleeding",
  "surprised",
  "surrendered",
  "unconscious",
  "dead",
] as const;

export const KINDS = [
  ...SIMPLE_KINDS,
  ...([
    "engaged",
    "close",
    "entangled",
    "entangling",
    "gripped",
    "gripping",
    "pinned",
    "pinning",
  ] as const),
  ...([
    "impaled",
    "lodged",
    "dropped",
    "taken",
    "reloading",
    "flurry",
    "pushed",
    "silenced",
    "bandaged",
  ] as const),
  ...(["noAttack", "stunned", "useless", "dying"] as const),
  // These follow from other data, and are never stored.
  ...(["incapacitated", "fatigued", "broken", "sundered"] as const),
];
export type Kind = (typeof KINDS)[number];

/** What a fighter holds another by, and may let go of for nothing. */
export const HOLDS: Kind[] = ["entangling", "gripping", "pinning"];

/** Something that lasts. Each kind uses the fields that it needs. */
export interface Condition {
  id: string;
  kind: Kind;
  /** The other fighter concerned, and the name that describes it: that fighter's, or a weapon's. */
  other: string;
  name: string;
  /** Ids of the bearer's own location and weapon. */
  location: string;
  weapon: string;
  /** Metres, actions to go, attacks owed, an index into `IMPALEMENTS`; for surprise, the attacks suffered. */
  amount: number;
  /** How many of the bearer's turns it still lasts; 0 if turns do not end it. */
  turns: number;
  /** The turn in which it came, which does not count. */
  since: string;
  /** The world time at which it runs out. Each round brings it five seconds nearer. */
  until: number | null;
  /** What pulling out an impaled weapon rolls, and whether that is halved. */
  damage: string;
  barbed: boolean;
  /** The roll that entangled, which a later trip is opposed to. */
  origin: Result | null;
}

export const newCondition = (
  id: string,
  kind: Kind,
  details: Partial<Condition> = {},
): Condition => ({
  ...{ other: "", name: "", location: "", weapon: "", amount: 0, turns: 0, since: "", until: null },
  ...{ damage: "", barbed: false, origin: null, ...details, id, kind },
});

export const conditionsOf = (fighter: Fighter, ...kinds: Kind[]): Condition[] =>
  fighter.conditions.filter(({ kind }) => kinds.includes(kind));

export const has = (fighter: Fighter, ...kinds: Kind[]): boolean =>
  conditionsOf(fighter, ...kinds).length > 0;

export const tiesTo = (fighter: Fighter, foe: { id: string }, ...kinds: Kind[]): Condition[] =>
  conditionsOf(fighter, ...kinds).filter(({ other }) => other === foe.id);

/** False once its weapon or location is gone, or the wound that caused it has healed. */
export function stillHolds(fighter: Fighter, { kind, location, weapon }: Condition): boolean {
  if (weapon && !fighter.weapons.some(({ id }) => id === weapon)) return false;
  const place = locationOf(fighter, location);
  if (!place) return !location;
  const wound = woundAt(fighter, place);
  return kind === "dying" ? wound === "major" : kind !== "useless" || wound !== "minor";
}

const isIncapacitated = (fighter: Fighter): boolean =>
  fighter.locations.some((location) => woundAt(fighter, location) === "major") ||
  conditionsOf(fighter, "impaled").some(({ amount }) => IMPALEMENTS[amount] === "incapacitated");

export const isDead = (fighter: Fighter): boolean =>
  has(fighter, "dead") || fighter.fatigue >= FATIGUE_KILLS;

export const isSenseless = (fighter: Fighter): boolean =>
  has(fighter, "dead", "unconscious") || fighter.fatigue >= FATIGUE_FAINTS;

export const isOut = (fighter: Fighter): boolean =>
  isSenseless(fighter) || isIncapacitated(fighter) || has(fighter, "surrendered");

/** All that weighs on a fighter: its conditions, and what follows from its wounds, fatigue and gear. */
export function effectsOn(fighter: Fighter): Condition[] {
  const derived = (applies: boolean, kind: Kind, details?: Partial<Condition>): Condition[] =>
    applies ? [newCondition("", kind, details)] : [];
  if (isDead(fighter))
    return has(fighter, "dead") ? conditionsOf(fighter, "dead") : derived(true, "dead");
  return [
    ...derived(isSenseless(fighter) && !has(fighter, "unconscious"), "unconscious"),
    ...derived(isIncapacitated(fighter), "incapacitated"),
    ...fighter.conditions,
    ...derived(fighter.fatigue > 0, "fatigued", { amount: fighter.fatigue }),
    ...fighter.weapons.flatMap(({ name, wear, hitPoints }) =>
      derived(wear > 0 && wear >= hitPoints, "broken", { name }),
    ),
    ...fighter.locations.flatMap((place) =>
      derived(isSundered(fighter, place), "sundered", { location: place.id }),
    ),
  ];
}

export function describe(fighter: Fighter, { kind, name, location, amount }: Condition): Phrase {
  const place = locationOf(fighter, location);
  const data = { name, amount, location: place ? locationName(place) : "" };
  return kind === "fatigued"
    ? { key: `BM.D100.Fatigue.${FATIGUE[amount]}` }
    : { key: `BM.D100.Effect.${kind}`, data };
}

export const ROUND_SECONDS = 5;

/** How long it still lasts, if it ends by itself. */
export function timeLeft({ turns, until }: Condition, now: number): Phrase | undefined {
  const left = (unit: string, count: number): Phrase => ({
    key: `BM.D100.Left.${unit}.${count > 1 ? "many" : "one"}`,
    data: { count },
  });
  if (until === null) return turns ? left("turns", turns) : undefined;
  const seconds = Math.max(0, until - now);
  if (seconds < 60) return left("rounds", Math.ceil(seconds / ROUND_SECONDS));
  return seconds > 7200
    ? left("hours", Math.ceil(seconds / 3600))
    : left("minutes", Math.ceil(seconds / 60));
}
