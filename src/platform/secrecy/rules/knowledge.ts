/* The one rule of secrets: what a viewer may know of an actor, and which cards they may read. See docs/secrets.md. */

export interface Appearance {
  name: string;
  portrait: string;
}

/** How things stand between one viewer and one actor. */
export interface Standing {
  viewer: "gm" | "observer" | "player";
  /** The actor's name and portrait on its sheet, and on its token. */
  sheet: Appearance;
  token: Appearance;
  /** Whether a player owns the actor. */
  isPlayed: boolean;
  /** Whether the GM hides the actor's token, or its row in the tracker. */
  isHidden: boolean;
  /** Whether the actor's token keeps its name from players, in a world that heeds this. */
  isNameless: boolean;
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
  const { viewer, sheet, token, isPlayed, isHidden, isNameless, hasPublicNumbers } = standing;
  if (isHidden && !isPlayed && viewer !== "gm") return NO_KNOWLEDGE;
  const readsSheet = viewer !== "player";
  const numbers = readsSheet || hasPublicNumbers;
  if (readsSheet || isPlayed) return { present: true, ...sheet, traits: true, numbers };
  const name = isNameless ? null : token.name;
  return { present: true, name, portrait: token.portrait, traits: numbers, numbers };
}
