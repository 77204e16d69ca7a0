import * as v from "valibot";
import { parseJson, phraseSchema } from "../core/json";
import { findDocument } from "../foundry/adapter";
import { say } from "../foundry/i18n";
import { text, withFields } from "../models/fields";
import { knowledgeOf } from "../secrecy/knowledge";
import type { NoticeLine } from "../secrecy/notices";
import { CardModel, type CardDigest } from "./card-model";

const storedLines = v.array(
  v.object({
    phrase: phraseSchema,
    about: v.optional(v.string()),
    secret: v.optional(v.boolean()),
  }),
);

export const parseLines = (stored: string): NoticeLine[] => parseJson(storedLines, stored) ?? [];

function isVisible({ about, secret }: NoticeLine): boolean {
  if (game.user.isGM) return true;
  return !secret && (!about || knowledgeOf({ actor: about, publicName: "" }).numbers);
}

export interface LineView {
  text: string;
  secret: boolean;
}

/** The lines, stored as JSON, that `game.user` may read. */
export function visibleLines(stored: string): LineView[] {
  return parseLines(stored)
    .filter(isVisible)
    .map(({ phrase, secret = false }) => ({ text: say(phrase), secret }));
}

interface NoticeView {
  lines: LineView[];
}

/** A few lines that say what a command did, and carry its undo. */
export class NoticeCard extends withFields(CardModel, { lines: text("[]") }) {
  get template(): string {
    return "platform/cards/notice";
  }

  view(): NoticeView {
    return { lines: visibleLines(this.lines) };
  }

  override digest(): CardDigest | null {
    const [title, ...others] = visibleLines(this.lines).map((line) => line.text);
    if (title === undefined) return null;
    return { stage: "lingering", title, ...(others.length > 0 && { outcome: "…" }) };
  }

  participants(): string[] {
    const { actor, scene, token } = this.parent.speaker;
    const speaker = findDocument(token ? `Scene.${scene}.Token.${token}` : "");
    return speaker instanceof TokenDocument && speaker.actor
      ? [speaker.actor.uuid]
      : [`Actor.${actor}`];
  }
}
