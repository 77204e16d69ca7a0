import type { CardDigest } from "../../platform/cards/card-model";
import type { CardCast } from "../../platform/cards/faces";
import { bandName } from "../../platform/combat/rules/bands";
import { nameIn, type NamedRow } from "../../platform/core/names";
import { say, t } from "../../platform/foundry/i18n";
import { boolean, withFields } from "../../platform/models/fields";
import { wordingOf, type Wording } from "../debates/wording";
import { hitsOutcome, stageOf } from "../rolls/digest";
import { ExchangeCard, labelOf, shownTo } from "../rolls/exchange-card";
import { victimViews, type VictimView } from "./band-victim-view";

interface BandCardView {
  title: string;
  subtitle: string;
  words: Wording;
  victims: VictimView[];
  applyAll: boolean;
}

/** All the attacks of a band's turn: a line for each target, which unfolds to its blows. */
export class BandCard extends withFields(ExchangeCard, { together: boolean() }) {
  get template(): string {
    return "metal/attacks/band-card";
  }

  get #members(): NamedRow[] {
    const leaders = this.tests.filter(({ purpose }) => purpose === "attack");
    return [...leaders, ...this.strikes.flatMap(({ helpers }) => helpers)];
  }

  /** One face stands for the band, and one for each target, however many blows it takes. */
  override cast(): CardCast {
    const targets = new Map(shownTo(game.user, this.hits).map((hit) => [hit.actor, nameIn(hit)]));
    return { actors: this.#members.slice(0, 1).map(nameIn), targets: [...targets.values()] };
  }

  #title(): string {
    const band = bandName(this.#members.map((member) => say(nameIn(member))));
    return `${band} → ${this.cast().targets.map(say).join(", ") || t("BM.Secret.someone")}`;
  }

  override digest(): CardDigest {
    const hits = shownTo(game.user, this.hits);
    return { stage: stageOf(this), title: this.#title(), ...hitsOutcome(this, hits) };
  }

  view(): BandCardView {
    const victims = victimViews(this);
    const words = wordingOf(this);
    const arm = this.label ? labelOf(this) : t(words.arm);
    // Older cards do not store `together`.
    const together = this.together || this.strikes.some(({ helpers }) => helpers.length > 0);
    const manner = t(together ? "BM.Band.together" : words.each);
    return {
      title: this.#title(),
      subtitle: [arm, manner].filter(Boolean).join(" · "),
      words,
      victims,
      applyAll: victims.filter(({ canApply }) => canApply).length > 1,
    };
  }
}
