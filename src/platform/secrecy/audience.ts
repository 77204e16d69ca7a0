/* Who reads the card that a command posts, and who sees its dice. */
import type { CommandDraft, NewCard } from "../engine/commands/command-draft";
import { gmIds } from "../models/lookup";
import { isUnseen } from "./knowledge";
import { mayRead, type Audience } from "./rules/audience";

export const audienceOf = ({ whisper, blind, author }: ChatMessage): Audience => ({
  whisper: whisper.map(String),
  blind,
  author: author?.id ?? null,
});

/** Whether a new card would be public, were it not about actors that players cannot see. */
export function isVeiled({ speaker, about, visibility = "public" }: NewCard): boolean {
  const subjects = about ?? (speaker ? [speaker] : []);
  return visibility === "public" && subjects.length > 0 && subjects.every(isUnseen);
}

export function audienceOfNew(draft: CommandDraft, card: NewCard): Audience {
  const { speaker, visibility = "public" } = card;
  const author = speaker || card.isSenders || draft.sender.isGM ? draft.sender : game.user;
  const gm = [...gmIds(), ...(card.readers ?? [])];
  const readers = { public: [], gm, blind: gmIds(), self: [draft.sender.id ?? ""] };
  return {
    whisper: isVeiled(card) ? [...gmIds(), ...draft.involvedPlayers] : readers[visibility],
    blind: visibility === "blind",
    author: author.id,
  };
}

/** Opens a veiled card to the players whom a later step has brought into it. */
export function admitInvolved(draft: CommandDraft): void {
  const { card, involvedPlayers } = draft;
  if (!card || draft.newCard || involvedPlayers.size === 0) return;
  const { whisper } = audienceOf(card);
  const system: unknown = card.system;
  const wasVeiled = system instanceof Object && "veiled" in system && system.veiled === true;
  if (wasVeiled && whisper.length > 0)
    draft.source(card.uuid).whisper = [...new Set([...whisper, ...involvedPlayers])];
}

/** The ids of those who may see a roll that is made on a card, or null for everyone. */
export function diceAudience(draft: CommandDraft, roll: Roll, card: Audience): string[] | null {
  const readers = game.users.filter(({ id }) => mayRead(card, id));
  if (draft.secretDice || draft.secretRolls.has(roll))
    return readers.filter(({ isGM }) => isGM).map(({ id }) => id);
  return card.whisper.length === 0 ? null : readers.map(({ id }) => id);
}
