import type { NoticeLine } from "../commands/command-draft";
import { findDocument } from "../foundry/adapter";
import { say } from "../foundry/i18n";
import { ActorModel } from "../models/base";
import { text, withFields } from "../models/fields";
import { findModel } from "../models/lookup";
import { CardModel } from "./card-model";

/** The lines, stored as JSON, that `game.user` may read. */
function visibleLines(stored: string): string[] {
  const lines: NoticeLine[] = JSON.parse(stored || "[]");
  const visible = ({ about }: NoticeLine): boolean =>
    !about || game.user.isGM || Boolean(findModel(about, ActorModel)?.showsNumbersTo(game.user));
  return lines.filter(visible).map((line) => say(line.phrase));
}

/** A few lines that say what a command did, and carry its undo. */
export class NoticeCard extends withFields(CardModel, { lines: text("[]") }) {
  get template(): string {
    return "platform/notice";
  }

  view(): object {
    return { lines: visibleLines(this.lines) };
  }

  participants(): string[] {
    const { actor, scene, token } = this.parent.speaker;
    const speaker = findDocument(token ? `Scene.${scene}.Token.${token}` : "");
    return speaker instanceof TokenDocument && speaker.actor
      ? [speaker.actor.uuid]
      : [`Actor.${actor}`];
  }
}
