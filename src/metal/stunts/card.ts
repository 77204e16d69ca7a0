import type { CardDigest } from "../../platform/cards/card-model";
import type { Deed } from "../../platform/chronicle/rules/deeds";
import { nameIn } from "../../platform/core/names";
import { phrase } from "../../platform/core/refusal";
import { plural } from "../../platform/foundry/i18n";
import { findModel } from "../../platform/models/lookup";
import { MetalActor } from "../actors/metal-actor";
import { packConditions, usedConditions } from "../conditions/known";
import { wordingOf, type Wording } from "../debates/wording";
import { labelOf } from "../rolls/exchange-card";
import { OpposedCard, type OpposedCardView } from "../rolls/opposed-card";
import { oppositionOutcome } from "../rules/rolling/asks";
import { isCashedStunt } from "../rules/rolling/exchange";
import { stuntDamage, stuntMargin } from "../rules/stunts";

/** Besides the pack, the card offers this many of the conditions last used. The others are behind « Autre état ». */
const LATEST_OFFERED = 3;

/** What the GM may turn the margin into. */
interface GainsView {
  /** Null once the stunt has dealt its damage. */
  damage: string | null;
  weapons: { id: string | null; name: string }[];
  conditions: string[];
}

interface StuntCardView extends OpposedCardView {
  words: Wording;
  gains: GainsView | null;
  /** Whether the GM has already turned the margin into something. */
  isCashed: boolean;
}

/** An opposed test that one side has started in a conflict. The GM says what its margin buys. */
export class StuntCard extends OpposedCard {
  override get template(): string {
    return "metal/stunts/card";
  }

  get target(): MetalActor | null {
    return findModel(this.asks[1]?.actor ?? "", MetalActor);
  }

  /** Null unless the stunt has won. */
  get margin(): number | null {
    return stuntMargin(oppositionOutcome(this));
  }

  /** What the GM is offered follows what the target holds. */
  override get isLive(): boolean {
    return super.isLive || this.margin !== null;
  }

  #gains(): GainsView | null {
    const { margin, target } = this;
    if (!game.user.isGM || margin === null || !target) return null;
    const weapons = this.social ? [] : target.weaponsInHand;
    const offered = [...usedConditions().slice(0, LATEST_OFFERED), ...packConditions()];
    const isNew = (name: string): boolean => !target.conditions.some((held) => held.name === name);
    return {
      damage: this.hits.length > 0 ? null : plural(wordingOf(this).damage, stuntDamage(margin)),
      weapons: weapons.map(({ parent: { id, name } }) => ({ id, name })),
      conditions: [...new Set(offered.map(({ name }) => name))].filter(isNew),
    };
  }

  override deeds(): Deed[] {
    const [, target] = this.asks;
    if (this.margin === null || !target) return [];
    const data = { name: nameIn(this), target: nameIn(target), intent: this.label };
    return [{ topic: "story", phrase: phrase("BM.Stunt.deed", data) }, ...super.deeds()];
  }

  override digest(): CardDigest {
    const digest = super.digest();
    return { ...digest, title: [digest.title, labelOf(this)].filter(Boolean).join(" · ") };
  }

  override view(): StuntCardView {
    return {
      ...super.view(),
      subtitle: labelOf(this),
      words: wordingOf(this),
      gains: this.#gains(),
      isCashed: isCashedStunt(this),
    };
  }
}
