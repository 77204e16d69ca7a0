/* Who may read a card. */

/** Who a chat message is for, by user id. */
export interface Audience {
  /** Empty for everyone. */
  whisper: readonly string[];
  blind: boolean;
  author: string | null;
}

export function mayRead({ whisper, blind, author }: Audience, user: string): boolean {
  return whisper.length === 0 || whisper.includes(user) || (author === user && !blind);
}

/** Who reads a card: everyone, its author and the GMs, the GMs alone, or its author alone. */
export const VISIBILITIES = ["public", "gm", "blind", "self"] as const;
export type Visibility = (typeof VISIBILITIES)[number];
