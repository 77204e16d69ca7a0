/* When the copies made for a fight go, and when they stay. */
import * as v from "valibot";
import { CardModel } from "../cards/card-model";
import { recentCards } from "../cards/recent";
import { phrase } from "../core/refusal";
import { uuidOf } from "../core/uuid";
import { defineCommand } from "../engine/commands/command";
import type { CommandDraft } from "../engine/commands/command-draft";
import { isLeader } from "../engine/relay/leader";
import { documentStore } from "../engine/store/document-store";
import { isInUse } from "../engine/transactions/keeping";
import { buildDocument } from "../foundry/adapter";
import { ActorModel } from "../models/base";
import { COPIES_FOLDER, hasOwnStory, isCopy } from "../models/copies";
import { findModel, modelIn, requireModel } from "../models/lookup";
import { worldRuleset } from "../models/rulesets";
import { nameOf } from "../secrecy/knowledge";
import { isInAnyCombat } from "./models";
import { rulesOf } from "./ruleset";

export const actorsNamed = (uuids: string[]): Actor[] =>
  uuids.flatMap((uuid) => findModel(uuid, ActorModel)?.parent ?? []);

/** The card that a command is about to post, as it will read. */
function cardToCome({ newCard }: CommandDraft): CardModel[] {
  if (!newCard) return [];
  const data = { type: newCard.type, system: structuredClone(newCard.system) };
  const card = modelIn(buildDocument("ChatMessage", data, null), CardModel);
  return card ? [card] : [];
}

/** The UUIDs of the actors for whom a recent card is waiting. */
export function awaitedActors(draft: CommandDraft, ruleset: string): Set<string> {
  const waiting = [...recentCards(), ...cardToCome(draft)].filter(
    (card) => !card.cancelled && rulesOf({ ruleset }).isWaiting(card),
  );
  return new Set(waiting.flatMap((card) => card.participants()));
}

/** Deletes these copies, and their folder once it is empty. */
export function deleteCopies(draft: CommandDraft, copies: Actor[]): void {
  for (const copy of copies) draft.delete(copy);
  const folder = uuidOf("Folder", COPIES_FOLDER);
  if (!isInUse(documentStore, folder, draft.changes())) draft.delete({ uuid: folder });
}

/** Deletes those of `actors` that are copies with no further use. */
export function deleteSpentCopies(draft: CommandDraft, ruleset: string, actors: Actor[]): void {
  const copies = actors.filter(isCopy);
  if (copies.length === 0) return;
  const awaited = awaitedActors(draft, ruleset);
  const changes = draft.changes().filter(({ op }) => op === "delete");
  const spent = copies.filter(
    (copy) =>
      !awaited.has(copy.uuid) && !isInUse(documentStore, copy.uuid, changes) && !hasOwnStory(copy),
  );
  if (spent.length === 0) return;
  deleteCopies(draft, spent);
  draft.notice(phrase("BM.Join.copiesDeleted"), { for: "gm" });
}

/** Tells the GM which of a fight's copies outlive it for what they hold. */
export function nameKeptCopies(draft: CommandDraft, fighters: Actor[]): void {
  for (const copy of fighters.filter(isCopy).filter(hasOwnStory))
    draft.notice(phrase("BM.Join.copyStays", { name: nameOf(copy) }), { for: "gm" });
}

export const sweepCopies = defineCommand(
  "sweepCopies",
  { by: "gm", input: { actors: v.array(v.string()) } },
  (draft, { actors }) => deleteSpentCopies(draft, worldRuleset().id, actorsNamed(actors)),
);

/** Makes a copy an actor like any other, which no fight's end deletes. */
export function takeOutOfCopies(draft: CommandDraft, copy: Actor): void {
  draft.source(copy.uuid).folder = null;
  draft.notice(phrase("BM.Join.copyKept", { name: nameOf(copy) }), { for: "gm" });
}

export const keepCopy = defineCommand(
  "keepCopy",
  { by: "gm", input: { actor: v.string() } },
  (draft, input) => {
    const actor = requireModel(input.actor, ActorModel).parent;
    if (isCopy(actor)) takeOutOfCopies(draft, actor);
  },
);

function sweepAfter(message: ChatMessage): void {
  const card = modelIn(message, CardModel);
  if (!card || card.pending || !isLeader()) return;
  const idle = actorsNamed(card.participants()).filter(
    (actor) => isCopy(actor) && !isInAnyCombat(actor),
  );
  if (idle.length > 0) void sweepCopies({ actors: [...new Set(idle.map(({ uuid }) => uuid))] });
}

/** A copy that outlives its fight for the sake of a card goes once that card is settled or deleted. */
export function watchAwaitedCopies(): void {
  Hooks.on("updateChatMessage", sweepAfter);
  Hooks.on("deleteChatMessage", sweepAfter);
}
