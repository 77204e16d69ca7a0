/* From a command's draft to its chat message and its dice. */
import type { Data } from "../core/data";
import { SYSTEM_ID } from "../core/system";
import { diceSoNice } from "../foundry/adapter";
import { isStaged, STAGED_FLAG } from "../foundry/staged";
import { gmIds, isUnseen, nameOf } from "../models/lookup";
import type { CommandDraft, NewCard } from "./command-draft";
import { cardSummary } from "./summary";

function speakerData(actor: Actor): Data {
  const { token } = actor;
  return { actor: actor.id, token: token?.id, scene: token?.parent?.id, alias: nameOf(actor) };
}

interface MessageData extends Data {
  system: object;
}

export function messageData(draft: CommandDraft, card: NewCard): MessageData {
  const { type, system, speaker, visibility = "public" } = card;
  const author = speaker || draft.sender.isGM ? draft.sender : game.user;
  const readers = { public: [], gm: gmIds(), blind: gmIds(), self: [draft.sender.id] };
  return {
    type,
    system,
    content: cardSummary(draft, card),
    author: author.id,
    speaker: speaker ? speakerData(speaker) : {},
    whisper: readers[visibility],
    blind: visibility === "blind",
    ...(isSelfCheck(draft, card) ? selfCheckData(draft) : rollsData(draft)),
  };
}

const isSelfCheck = (draft: CommandDraft, { speaker }: NewCard): boolean =>
  isStaged(speaker?.uuid) || draft.changes().some(({ uuid }) => isStaged(uuid));

/** With no rolls, as Foundry tells everyone that a private roll was made. */
const selfCheckData = ({ sender }: CommandDraft): Data => ({
  whisper: [sender.id],
  flags: { [SYSTEM_ID]: { [STAGED_FLAG]: true } },
});

/** Foundry plays the sound of a new message's rolls, and Dice So Nice animates them for its readers. */
function rollsData({ rolls }: CommandDraft): Data {
  if (rolls.length === 0) return {};
  return { rolls: rolls.map((roll) => JSON.stringify(roll)), sound: CONFIG.sounds.dice };
}

/** The plain card that holds a command's notice. With nothing to say, only its sender sees it. */
export function noticeCard({
  lines,
  noticeSpeaker: speaker,
  noticeVisibility,
}: CommandDraft): NewCard {
  const card = { type: "notice", system: { lines: JSON.stringify(lines) }, speaker };
  if (lines.length === 0) return { ...card, visibility: "self" };
  const isSecret = noticeVisibility === "public" && speaker !== null && isUnseen(speaker);
  return { ...card, visibility: isSecret ? "gm" : noticeVisibility };
}

/** The ids of those who may see dice rolled on this card, or null for everyone. */
function diceAudience(
  draft: CommandDraft,
  { whisper, blind, author }: ChatMessage,
): string[] | null {
  if (draft.secretDice) return gmIds();
  if (whisper.length === 0) return null;
  const readers = whisper.map(String);
  return blind || !author?.id ? readers : [...readers, author.id];
}

/** Dice So Nice sees only a new message's rolls: later ones are shown to it here. */
export function animateDice(draft: CommandDraft, card: ChatMessage): void {
  const audience = diceAudience(draft, card);
  const hiddenHere = audience !== null && !audience.includes(game.user.id);
  for (const roll of draft.rolls)
    void diceSoNice()?.showForRoll(roll, draft.sender, true, audience, hiddenHere);
}
