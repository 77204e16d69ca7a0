/* What the chronicle is made of. Cards give deeds, and so do the lines of notices that a feature lists in `retold`. */
import type { Phrase, PhraseData } from "../../core/refusal";

/**
 * A fight has its own paragraph, from `fightStart` to `fightEnd`. The actors that its `clash` deeds name are gathered
 * in one sentence. A `death` is told once for each `name`.
 */
export type Topic =
  | "fightStart"
  | "clash"
  | "wound"
  | "death"
  | "fluid"
  | "fightEnd"
  | "bearer"
  | "loot"
  | "experience"
  | "story";

export interface Deed {
  topic: Topic;
  /** A whole sentence, in the present tense. */
  phrase: Phrase;
  /** The key of the same sentence about several actors, whose `name` then lists them. */
  together?: string;
  /** Whether it is the GM's alone, on a card that everyone reads. */
  secret?: boolean;
  /** The step of its card that did it. By default, the one that posted the card. */
  step?: { at: number } | undefined;
}

/** Makes a deed of a line, given the line's phrase. Null if this one is not worth telling. */
export type Retelling = (line: Phrase) => Deed | null;

/** Tells a line as it stands, or with the text `key` filled by the same data. */
export const retell =
  (topic: Topic, key?: string): Retelling =>
  (line) => ({ topic, phrase: { ...line, key: key ?? line.key } });

export const deathOf = (name: PhraseData[string]): Deed => ({
  topic: "death",
  phrase: { key: "BM.Chronicle.dies", data: { name } },
  together: "BM.Chronicle.die",
});

export const clashOf = (attacker: PhraseData[string], name: PhraseData[string]): Deed => ({
  topic: "clash",
  phrase: { key: "BM.Chronicle.attacks", data: { attacker, name } },
});

export const FIGHT_END: Deed = { topic: "fightEnd", phrase: { key: "BM.Chronicle.calm" } };
