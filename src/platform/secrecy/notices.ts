/* Who reads a command's notice, and who signs it: both follow from whom its lines are about. */
import type { Phrase } from "../core/refusal";
import { owns, playsUuid } from "../models/lookup";
import { ANY_PLAYER, isUnseen, knowledgeOf, type Viewer } from "./knowledge";
import type { Visibility } from "./rules/audience";

/** Whom a line concerns. Whatever it says here, a line that names an unseen actor is the GM's alone. */
export type Concern =
  | {
      about: readonly Actor[];
      /**
       * What the line tells the table: an `event` that anyone there would see, `traits` that show in play, `numbers` that
       * only the first one's sheet tells, or `affairs` that the table follows only when one of them has a player. Left out,
       * the line is housekeeping, which only the GMs and these actors' players read.
       */
      tells?: "event" | "traits" | "numbers" | "affairs";
      /** For a line that only needs a card to be undone. */
      for?: "sender";
    }
  /** For a line that is about nobody in particular. */
  | { for: "everyone" | "gm" | "sender" };

/** A line of a notice, as cards store it. */
export interface NoticeLine {
  phrase: Phrase;
  /** The UUID of the actor whose numbers it tells: only those who may know them read it. */
  about?: string | undefined;
  /** Whether only the GM reads it. */
  secret?: boolean | undefined;
  /** For housekeeping, the UUIDs of the actors whose players read it besides the GM. */
  keptFor?: string[] | undefined;
}

/** Whether every reader of its card reads a line. */
export const isPublicLine = ({ about, secret, keptFor }: NoticeLine): boolean =>
  !about && !secret && !keptFor;

/** Whether `viewer` reads a line, on a card that they read. */
export function readsLine(viewer: Viewer, { about, secret, keptFor }: NoticeLine): boolean {
  if (viewer !== ANY_PLAYER && viewer.isGM) return true;
  if (secret) return false;
  if (keptFor) return viewer !== ANY_PLAYER && keptFor.some((uuid) => playsUuid(viewer, uuid));
  return !about || knowledgeOf({ actor: about, publicName: "" }, viewer).numbers;
}

export interface DraftedLine {
  phrase: Phrase;
  concern: Concern;
}

const subjectsOf = ({ concern }: DraftedLine): readonly Actor[] =>
  "about" in concern ? concern.about : [];

const namesUnseen = ({ data = {} }: Phrase): boolean =>
  Object.values(data).some(
    (value) => typeof value === "object" && "publicName" in value && isUnseen(value),
  );

const isHousekeeping = (concern: Concern): boolean =>
  "about" in concern && !concern.tells && concern.for !== "sender";

function isForGmAlone(concern: Concern): boolean {
  if (!("about" in concern)) return concern.for === "gm";
  const { about, tells } = concern;
  if (tells === "affairs" || isHousekeeping(concern))
    return !about.some(({ hasPlayerOwner }) => hasPlayerOwner);
  if (tells === "traits") return !about.some((actor) => knowledgeOf(actor, ANY_PLAYER).traits);
  return about.length > 0 && about.every(isUnseen);
}

export function storedLine(drafted: DraftedLine): NoticeLine {
  const { phrase, concern } = drafted;
  const line: NoticeLine = { phrase };
  if ("about" in concern && concern.tells === "numbers") line.about = concern.about[0]?.uuid;
  if (namesUnseen(phrase) || isForGmAlone(concern)) line.secret = true;
  else if (isHousekeeping(concern)) line.keptFor = subjectsOf(drafted).map(({ uuid }) => uuid);
  return line;
}

interface NoticeAudience {
  visibility: Visibility;
  /** The ids of the players who read it besides the GMs. */
  readers?: string[];
}

/** A card that holds these lines and nothing else goes only to those who read one of them. With none, to its sender. */
export function noticeAudience(lines: readonly DraftedLine[]): NoticeAudience {
  if (lines.every(({ concern }) => concern.for === "sender")) return { visibility: "self" };
  const stored = lines.map(storedLine);
  const reads = (viewer: Viewer): boolean => stored.some((line) => readsLine(viewer, line));
  if (reads(ANY_PLAYER)) return { visibility: "public" };
  const readers = game.users.filter((user) => !user.isGM && reads(user));
  return { visibility: "gm", readers: readers.map(({ id }) => id) };
}

/**
 * A player signs as the first of their actors that the notice is about, and so can post it and undo it with no GM. The
 * GM signs as an actor only when the notice is about that one alone.
 */
export function noticeSpeaker(sender: User, lines: readonly DraftedLine[]): Actor | null {
  if (lines.some((line) => subjectsOf(line).length === 0)) return null;
  const subjects = [...new Set(lines.flatMap(subjectsOf))];
  if (sender.isGM && subjects.length > 1) return null;
  return subjects.find((actor) => owns(sender, actor)) ?? null;
}
