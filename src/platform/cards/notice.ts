import { findDocument } from "../foundry/adapter";
import { text, withFields } from "../models/fields";
import { isPublicLine } from "../secrecy/notices";
import { CardModel, type CardDigest } from "./card-model";
import { dramaOfLines, type Drama } from "./drama";
import { parseLines, readableLines, visibleLines, type LineView } from "./lines";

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

  override drama(): Drama | null {
    return dramaOfLines(readableLines(this.lines).map(({ phrase }) => phrase));
  }

  /** With no line for everyone, revealing it would show players an empty card. */
  override get revealControl(): string | null {
    return parseLines(this.lines).some(isPublicLine) ? super.revealControl : null;
  }

  participants(): string[] {
    const { actor, scene, token } = this.parent.speaker;
    const speaker = findDocument(token ? `Scene.${scene}.Token.${token}` : "");
    return speaker instanceof TokenDocument && speaker.actor
      ? [speaker.actor.uuid]
      : [`Actor.${actor}`];
  }
}
