import { CardModel } from "../../platform/cards/card-model";
import { nameIn } from "../../platform/core/names";
import { knownAs } from "../../platform/foundry/i18n";
import { boolean, text, withFields } from "../../platform/models/fields";
import { knowledgeOf } from "../../platform/secrecy/knowledge";

interface VoiceCardView {
  name: string;
  portrait: string | null;
  words: string;
  whispered: boolean;
}

/** What a god-weapon says. */
export class VoiceCard extends withFields(CardModel, {
  actor: text(),
  name: text(),
  words: text(),
  /** Whether it was said to its bearer alone. */
  whispered: boolean(),
}) {
  get template(): string {
    return "metal/god-weapons/voice-card";
  }

  participants(): string[] {
    return [this.actor];
  }

  view(): VoiceCardView {
    const knowledge = knowledgeOf(nameIn(this));
    const { words, whispered } = this;
    return { name: knownAs(knowledge), portrait: knowledge.portrait, words, whispered };
  }
}
