/* The one rule of secrets: what a viewer may know of an actor, and which cards they may read. See docs/secrets.md. */
import type { Guise } from "./guise";

/** How things stand between one viewer and one actor. */
export interface Standing {
  viewer: "gm" | "observer" | "player";
  sheet: { name: string; portrait: string };
  guise: Guise;
  /** Whether a player owns the actor. */
  isPlayed: boolean;
  /** Whether everyone knows the name and the portrait on its sheet. */
  hasPublicName: boolean;
  hasPublicNumbers: boolean;
}

export interface Knowledge {
  /** Whether the viewer knows that the actor is there. If not, nothing else is known. */
  present: boolean;
  name: string | null;
  portrait: string | null;
  /** What shows in play: its pools, cover, wounds and god-weapon, its initiative and actions. */
  traits: boolean;
  /** What only the actor's sheet tells: counters, rupture, skills, hit points. */
  numbers: boolean;
}

export const NO_KNOWLEDGE: Knowledge = {
  present: false,
  name: null,
  portrait: null,
  traits: false,
  numbers: false,
};

export function knowledgeFrom(standing: Standing): Knowledge {
  const { viewer, sheet, guise, isPlayed, hasPublicName, hasPublicNumbers } = standing;
  if (guise.isHidden && !isPlayed && viewer !== "gm") return NO_KNOWLEDGE;
  const readsSheet = viewer !== "player";
  const numbers = readsSheet || hasPublicNumbers;
  if (readsSheet || isPlayed) return { present: true, ...sheet, traits: true, numbers };
  const { name, portrait } = hasPublicName ? sheet : guise;
  return { present: true, name, portrait, traits: numbers, numbers };
}

/** A text keeps the name under which players saw an actor. The face that goes with another name would tie the two. */
export function asNamedBefore(now: Knowledge, publicName: string): Knowledge {
  if (publicName === "" || publicName === now.name) return now;
  return { ...now, present: true, name: publicName, portrait: null };
}
