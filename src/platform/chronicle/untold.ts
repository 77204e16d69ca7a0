/* The deeds that the chat holds and the chronicle has yet to tell. An undone step is off its card, and so tells nothing. */
import { CardModel } from "../cards/card-model";
import { messagesInOrder } from "../cards/chat-order";
import { parseLines } from "../cards/lines";
import { NoticeCard } from "../cards/notice";
import { modelsIn } from "../models/lookup";
import { isPublicLine, type NoticeLine } from "../secrecy/notices";
import { endedEvenings } from "./journal";
import { deedsOfLine } from "./retold";
import type { Deed } from "./rules/deeds";

export interface Untold {
  /** Oldest first. All that some player could not read is `secret`. */
  deeds: Deed[];
  /** The time of the last of them, in milliseconds. */
  until: number;
}

interface DatedDeed {
  deed: Deed;
  at: number;
}

export const deedsOfLines = (lines: NoticeLine[]): Deed[] =>
  lines.flatMap((line) =>
    deedsOfLine(line.phrase).map((deed) => ({ ...deed, secret: !isPublicLine(line) })),
  );

/** A card with no step was made by a step of another, or by an early release. */
function timeOfPosting(card: CardModel, cards: CardModel[]): number {
  const { uuid, timestamp } = card.parent;
  const step =
    card.steps[0] ??
    cards.flatMap(({ steps }) => steps).find(({ changes }) => changes.includes(`"${uuid}"`));
  return step?.at || timestamp;
}

/** The command that ends an evening has told its own lines: `told` holds the ids of those commands. */
function deedsOfCard(card: CardModel, postedAt: number, told: Set<string>): DatedDeed[] {
  const isTold = told.has(card.parent.id ?? "");
  const notice = card instanceof NoticeCard && !isTold ? parseLines(card.lines) : [];
  const ofSteps = card.steps
    .filter(({ id }) => !told.has(id))
    .flatMap((step) => deedsOfLines(parseLines(step.lines)).map((deed) => ({ ...deed, step })));
  return [...card.deeds(), ...deedsOfLines(notice), ...ofSteps].map((deed) => ({
    deed: card.isHidden ? { ...deed, secret: true } : deed,
    at: deed.step?.at || postedAt,
  }));
}

export function untoldDeeds(): Untold {
  const evenings = endedEvenings();
  const since = evenings.at(-1)?.until ?? 0;
  const told = new Set(evenings.map(({ id }) => id));
  const cards = modelsIn(messagesInOrder(), CardModel).filter(
    ({ cancelled, provisional }) => !cancelled && !provisional,
  );
  const dated = cards
    .filter(({ steps, parent }) => (steps.at(-1)?.at || parent.timestamp) > since || !steps[0])
    .flatMap((card) => deedsOfCard(card, timeOfPosting(card, cards), told))
    .filter(({ at }) => at > since)
    .sort((a, b) => a.at - b.at);
  return { deeds: dated.map(({ deed }) => deed), until: dated.at(-1)?.at ?? since };
}
