/* The event that a card tells, which gives it a dramatic top, and a trace of it once it is folded. */
import type { ActorName } from "../core/names";
import type { Phrase } from "../core/refusal";
import { listed, say, t } from "../foundry/i18n";

/** For `game.user`. It must follow from what the card shows them anyway. */
export interface Drama {
  /** Its `data-drama`, by which a style sheet gives it its light and its ornament. */
  kind: string;
  material: "iron" | "leather" | "bronze" | "blood";
  /** Written above the card's own title. With none, that title is the headline. */
  headline?: string;
  faces: ActorName[];
  /** A solemn event has a tall top, and stays open until a newer card comes. A faint one came to nothing. */
  weight?: "solemn" | "faint";
}

/** The ways of being taken out of a fight, each with its text under `BM.Drama.Fall`. */
export const FALLS = [
  "dead",
  "dying",
  "unconscious",
  "defeated",
  "monster",
  "surrendered",
] as const;

export interface Fall {
  name: ActorName;
  how: (typeof FALLS)[number];
}

/** A headline has room for this many names. */
const MOST_NAMES = 2;

function fallHeadline([first, ...others]: [Fall, ...Fall[]], isBloodless: boolean): string {
  if (others.length === 0) return t(`BM.Drama.Fall.${first.how}`, { name: first.name });
  const names = [first, ...others].map(({ name }) => say(name));
  const who =
    names.length > MOST_NAMES ? t("BM.Drama.crowd", { count: names.length }) : listed(names);
  return t(isBloodless ? "BM.Drama.allYield" : "BM.Drama.allFall", { names: who });
}

/** Null if nobody falls. Someone who falls twice, as from unconscious to dead, counts as they end. */
export function fallDrama(falls: Fall[]): Drama | null {
  const lastFalls = [...new Map(falls.map((fall) => [fall.name.actor, fall])).values()];
  const [first, ...others] = lastFalls;
  if (!first) return null;
  const isBloodless = lastFalls.every(({ how }) => how === "defeated" || how === "surrendered");
  return {
    kind: "fall",
    material: isBloodless ? "leather" : "blood",
    headline: fallHeadline([first, ...others], isBloodless),
    faces: lastFalls.map(({ name }) => name),
  };
}

export const deathDrama = (name: ActorName): Drama => ({
  kind: "death",
  material: "iron",
  headline: t("BM.Drama.death", { name }),
  faces: [name],
  weight: "solemn",
});

export const fumbleDrama = (headline: string): Drama => ({
  kind: "fumble",
  material: "iron",
  headline,
  faces: [],
});

/** The actor that a line names in one of its fields. */
export function actorNamedIn({ data = {} }: Phrase, field: string): ActorName | null {
  const value = data[field];
  return typeof value === "object" && "publicName" in value ? value : null;
}

/** Makes an event of a line. Null if this one is none. */
export type Staging = (line: Phrase) => Drama | null;

const stagings = new Map<string, Staging>();

export function registerStagings(dramatic: Record<string, Staging>): void {
  for (const [key, staging] of Object.entries(dramatic)) stagings.set(key, staging);
}

/** The greatest event among these lines, and of several the last, if features list their keys in `dramatic`. */
export function dramaOfLines(lines: Phrase[]): Drama | null {
  const dramas = lines.flatMap((line) => stagings.get(line.key)?.(line) ?? []);
  return dramas.findLast(({ weight }) => weight === "solemn") ?? dramas.at(-1) ?? null;
}
