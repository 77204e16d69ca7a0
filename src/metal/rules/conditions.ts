/* Conditions record what the table decides: a poison, a fire, a fall. */
import { searchKey, stableId } from "../../platform/core/text";
import { HOUR } from "../../platform/time/rules/hours";
import type { Modifier } from "./rolling/power-effects";
import type { Skill } from "./skills";

/** The token statuses that show conditions. The first serves any condition that is not in the pack. */
export const CONDITION_ICONS = [
  "afflicted",
  "poisoned",
  "ablaze",
  "floored",
  "sightless",
  "bound",
  "afraid",
] as const;
export type ConditionIcon = (typeof CONDITION_ICONS)[number];

export const ENDINGS = ["hand", "passes", "hours", "conflict", "scene"] as const;
export type Ending = (typeof ENDINGS)[number];

/** The numbers that a condition changes, besides dice. */
export const CONDITION_STATS = ["menace", "cover", "rupture", "initiative", "actions"] as const;

export const FIGURES = ["dice", "damage", ...CONDITION_STATS] as const;

/** The most that a condition adds to a number or takes from it, the most damage that it deals, and its longest `count`. */
export const CONDITION_LIMITS = { change: 20, damage: 99, count: 999 } as const;

export interface Condition extends Record<(typeof CONDITION_STATS)[number], number> {
  name: string;
  icon: ConditionIcon;
  /** Added to the tests of `skills`, or to every test if that is empty. */
  dice: number;
  skills: Skill[];
  /** Dealt at the end of each passe. */
  damage: number;
  ends: Ending;
  /** How many passes or hours it lasts, if it `ends` so. */
  count: number;
}

/** A condition on an actor. */
export interface HeldCondition extends Condition {
  /** It follows from the name, so that an actor never holds a condition twice. */
  id: string;
  /** The world time at which it was inflicted. */
  since: number;
  /** How many ends of a passe it has counted. */
  passes: number;
}

export const newCondition = (name: string, given: Partial<Condition> = {}): Condition => ({
  name,
  icon: "afflicted",
  dice: 0,
  skills: [],
  menace: 0,
  cover: 0,
  rupture: 0,
  initiative: 0,
  actions: 0,
  damage: 0,
  ends: "hand",
  count: 0,
  ...given,
});

/** The ready-made conditions. Their figures are our own. */
export const CONDITION_PACK: (Partial<Condition> & Pick<Condition, "icon">)[] = [
  { icon: "poisoned", damage: 2, ends: "passes", count: 3 },
  { icon: "ablaze", damage: 3 },
  { icon: "floored", dice: -2, ends: "conflict" },
  { icon: "sightless", dice: -3, ends: "passes", count: 2 },
  { icon: "bound", dice: -2, cover: -2 },
  { icon: "afraid", dice: -1, initiative: -2, ends: "scene" },
];

/** Three of the pack's French names, and the participles by which people and earlier worlds call them. Ids follow the latter. */
const PARTICIPLES = new Map([
  ["aveuglement", "aveugle"],
  ["entraves", "entrave"],
  ["effroi", "effraye"],
]);

export function conditionId(name: string): string {
  const key = searchKey(name);
  return stableId(PARTICIPLES.get(key) ?? key);
}

/** An actor's conditions once this one is inflicted. One of the same name starts afresh, in its place. */
export function withCondition(
  held: readonly HeldCondition[],
  condition: Condition,
  now: number,
): HeldCondition[] {
  const id = conditionId(condition.name);
  const fresh = { ...condition, skills: [...condition.skills], id, since: now, passes: 0 };
  const isHeld = held.some((each) => each.id === id);
  return isHeld ? held.map((each) => (each.id === id ? fresh : each)) : [...held, fresh];
}

export function modifierOf(condition: Condition): Modifier {
  const { name, dice, skills } = condition;
  const tested: (Skill | "")[] = skills.length > 0 ? skills : [""];
  return {
    label: name,
    changes: [
      ...tested.map((skill) => ({ kind: "skill" as const, value: dice, skill })),
      ...CONDITION_STATS.map((kind) => ({ kind, value: condition[kind], skill: "" as const })),
    ],
  };
}

export const isCounted = (ends: Ending): ends is "passes" | "hours" =>
  ends === "passes" || ends === "hours";

/** Whether the end of a passe does anything to a condition, or through it. */
export const followsPasses = ({ damage, ends }: Condition): boolean =>
  damage > 0 || ends === "passes";

export const passesLeft = ({ count, passes }: HeldCondition): number => count - passes;

export const secondsLeft = ({ count, since }: HeldCondition, now: number): number =>
  since + count * HOUR - now;

export const hasRunOut = (held: HeldCondition, now: number): boolean =>
  held.ends === "hours" && secondsLeft(held, now) <= 0;

/** There are no passes to count once a conflict is over. */
export const endsWithConflict = ({ ends }: Condition): boolean =>
  ends === "conflict" || ends === "passes";

export const endsWithScene = (condition: Condition): boolean =>
  condition.ends === "scene" || endsWithConflict(condition);
