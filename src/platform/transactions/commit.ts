import { CardModel, type Step } from "../cards/card-model";
import { advance, finish, pendingText, requireWritable, undoLast } from "../cards/history";
import type { CommandDraft, NewCard } from "../commands/command-draft";
import type { Data } from "../core/data";
import { refuse } from "../core/refusal";
import { createDocument, diceSoNice } from "../foundry/adapter";
import { publicMessage } from "../foundry/compat";
import { gmIds, isUnseen, modelIn, nameOf } from "../models/lookup";
import { carryOut, hinted, isListed, type Change, type WriteHints } from "./plan";

function messageData(draft: CommandDraft, { type, speaker, visibility = "public" }: NewCard): Data {
  const author = speaker || draft.sender.isGM ? draft.sender : game.user;
  const whisper = { public: [], gm: gmIds(), blind: gmIds(), self: [draft.sender.id] }[visibility];
  const { token } = speaker ?? {};
  return {
    _id: draft.id,
    type,
    author: author.id,
    speaker: speaker
      ? { actor: speaker.id, token: token?.id, scene: token?.parent?.id, alias: nameOf(speaker) }
      : {},
    whisper,
    blind: visibility === "blind",
    // Foundry plays their sound, and Dice So Nice animates them for those who may see the message.
    rolls: draft.rolls.map((roll) => JSON.stringify(roll)),
    ...(draft.rolls.length > 0 && { sound: CONFIG.sounds.dice }),
  };
}

/** Dice So Nice sees only a new message's rolls: later ones are shown to it here. */
function animate(draft: CommandDraft, { whisper, blind, author }: ChatMessage): void {
  const readers = [...whisper.map(String), ...(blind || !author?.id ? [] : [author.id])];
  const audience = draft.secretDice ? gmIds() : whisper.length ? readers : null;
  const hiddenHere = audience !== null && !audience.includes(game.user.id);
  for (const roll of draft.rolls)
    void diceSoNice()?.showForRoll(roll, draft.sender, true, audience, hiddenHere);
}

function cardToPost(draft: CommandDraft, changes: readonly Change[]): NewCard | null {
  if (draft.newCard || (!draft.lines.length && changes.length < 2)) return draft.newCard;
  // Several writes need a card to hold their plan, even with nothing to say.
  const secret =
    draft.noticeVisibility === "public" && draft.noticeSpeaker && isUnseen(draft.noticeSpeaker);
  const visibility = !draft.lines.length ? "self" : secret ? "gm" : draft.noticeVisibility;
  return {
    type: "notice",
    system: { lines: JSON.stringify(draft.lines) },
    speaker: draft.noticeSpeaker,
    visibility,
  };
}

/** Writes what a command has drafted: its plan on the card first, then each document once. */
export async function commit(draft: CommandDraft, command: string): Promise<void> {
  const { id, sender } = draft;
  const pressed = modelIn(draft.card, CardModel);
  if (pressed && draft.undoing) return undoLast(pressed, sender, id);

  const changes = draft.changes();
  const unlisted = changes.find((change) => change.uuid !== draft.card?.uuid && !isListed(change));
  if (unlisted)
    throw new Error(`${command} changes a path that is not tracked: ${JSON.stringify(unlisted)}`);
  const step: Step = {
    id,
    command,
    user: sender.id ?? "",
    rolled: draft.rolls.length > 0,
    at: Date.now(),
    changes: JSON.stringify(changes),
  };
  const hidden = pressed ? pressed.isHidden : (draft.newCard?.visibility ?? "public") !== "public";
  const hintsFor = (uuid: string): WriteHints =>
    hidden ? {} : { float: draft.scrollingTexts.get(uuid) };

  if (pressed && !draft.newCard) {
    if (!changes.length) return;
    await advance(
      pressed,
      { id, changes },
      { "system.steps": [...pressed._source.steps, step] },
      hintsFor,
    );
    return animate(draft, pressed.parent);
  }

  requireWritable(changes);
  const card = cardToPost(draft, changes);
  if (!card) return carryOut({ id, changes }, hintsFor);
  const system = { ...card.system, steps: [step], pending: pendingText({ id, changes }) };
  const options = {
    keepId: true,
    ...hinted({ more: changes.length > 0 }),
    ...((card.visibility ?? "public") === "public" && publicMessage()),
  };
  const message = await createDocument(
    "ChatMessage",
    { ...messageData(draft, card), system },
    options,
  );
  await finish(
    modelIn(message, CardModel) ?? refuse("writeCancelled", { name: card.type }),
    { id, changes },
    hintsFor,
  );
}
