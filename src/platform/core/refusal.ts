import type { ActorName } from "./names";

/** A text for people, kept as a language key so that each viewer reads it in their language, with the names that they may know. */
export interface Phrase {
  key: string;
  data?: PhraseData;
}

export type PhraseData = { [name: string]: string | number | Phrase | ActorName };

export const phrase = (key: string, data?: PhraseData): Phrase => (data ? { key, data } : { key });

/** Input that the rules forbid. The interface shows `BM.Error.<code>`, filled with `data`. */
export class Refusal extends Error {
  constructor(
    readonly code: string,
    readonly data: PhraseData = {},
  ) {
    super(`${code} ${JSON.stringify(data)}`);
    this.name = "Refusal";
  }

  get phrase(): Phrase {
    return { key: `BM.Error.${this.code}`, data: this.data };
  }
}

export function refuse(code: string, data?: PhraseData): never {
  throw new Refusal(code, data);
}

/** Calls `attempt`, and returns its refusal rather than throwing it. */
export function orRefusal<T>(attempt: () => T): T | Refusal {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

export async function orRefusalAsync<T>(attempt: () => T | Promise<T>): Promise<T | Refusal> {
  try {
    return await attempt();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}
