/* Who reads a command's notice, and who signs it: both follow from whom its lines are about. */
import type { Phrase } from "../core/refusal";
import { owns } from "../models/lookup";
import { ANY_PLAYER, isUnseen, knowledgeOf } from "./knowledge";
import type { Visibility } from "./rules/audience";

/** Whom a line concerns. Whatever it says here, a line that names an unseen actor is the GM's alone. */
export type Concern =
  | {
      about: readonly Actor[];
      /**
       * What the line gives away, if more than that they are there: `traits` that show in play, `numbers` that only the
       * first one's sheet tells, or `affairs` that the table follows only when one of them has a player.
       */
      tells?: "traits" | "numbers" | "affairs";
      /** For housekeeping, which only needs a card to be undone. */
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
}

/** Whether every reader of its card reads a line. */
export const isPublicLine = ({ about, secret }: NoticeLine): boolean => !about && !secret;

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

function isForGmAlone(concern: Concern): boolean {
  if (!("about" in concern)) return concern.for === "gm";
  const { about, tells } = concern;
  if (tells === "affairs") return !about.some(({ hasPlayerOwner }) => hasPlayerOwner);
  if (tells === "traits") return !about.some((actor) => knowledgeOf(actor, ANY_PLAYER).traits);
  return about.length > 0 && about.every(isUnseen);
}

export function storedLine({ phrase, concern }: DraftedLine): NoticeLine {
  const line: NoticeLine = { phrase };
  if ("about" in concern && concern.tells === "numbers") line.about = concern.about[0]?.uuid;
  if (namesUnseen(phrase) || isForGmAlone(concern)) line.secret = true;
  return line;
}

/** The visibility of a card that holds these lines and nothing else. With none, only its sender sees it. */
export function noticeVisibility(lines: readonly DraftedLine[]): Visibility {
  if (lines.every(({ concern }) => concern.for === "sender")) return "self";
  return lines.every((line) => storedLine(line).secret) ? "gm" : "public";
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
