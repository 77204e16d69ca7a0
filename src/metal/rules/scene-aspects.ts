/* An aspect of a place, such as « Nuit noire 2 », which anyone there may use. */

const PREFIX = "scene-";

export const sceneAspectId = (id: string): string => `${PREFIX}${id}`;

export const isSceneAspect = ({ id }: { id: string }): boolean => id.startsWith(PREFIX);

/** The aspects that are an actor's own strengths. Only these are ever chosen for it by default. */
export const ownStrengths = <A extends { id: string; flaw: boolean }>(aspects: readonly A[]): A[] =>
  aspects.filter((aspect) => !aspect.flaw && !isSceneAspect(aspect));

interface WrittenAspect {
  name: string;
  /** Null if the text gives none. */
  score: number | null;
  flaw: boolean;
}

/** Reads « Nuit noire 2 », « Nuit noire (2) » or « Boue : −1 », in which the minus sign makes a flaw. */
export function readAspect(text: string): WrittenAspect {
  const [, name, sign = "", score] =
    /^(.*?\S)\s*[\s:(]\s*([+\-−–]?)(\d+)\s*\)?$/.exec(text.trim()) ?? [];
  if (!name) return { name: text.trim(), score: null, flaw: false };
  return { name, score: Number(score), flaw: sign !== "" && sign !== "+" };
}
