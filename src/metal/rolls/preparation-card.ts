import { CardModel, type CardDigest } from "../../platform/cards/card-model";
import type { CardCast } from "../../platform/cards/faces";
import { nameIn } from "../../platform/core/names";
import { plural, say, t } from "../../platform/foundry/i18n";
import { text, whole, withFields } from "../../platform/models/fields";
import { findModel, ownsUuid } from "../../platform/models/lookup";
import { knowledgeOf } from "../../platform/secrecy/knowledge";
import { MetalActor } from "../actors/metal-actor";
import { preparedDice } from "../rules/rolling/roller";
import { traitLabelFor, type Explained } from "./labels";

interface PreparationCardView {
  name: string;
  patient: string;
  id: string | null;
  trait: string;
  /** Null for a viewer who may not know its actor's pools. */
  bonus: Explained | null;
  /** Whether the actor still has this preparation. */
  held: boolean;
  canBlock: boolean;
}

/** The card of a preparation. The preparation itself is stored on the actor, with this card's id. */
export class PreparationCard extends withFields(CardModel, {
  actor: text(),
  name: text(),
  skill: text(),
  rank: text(),
  dice: whole(),
}) {
  get template(): string {
    return "metal/rolls/preparation-card";
  }

  participants(): string[] {
    return [this.actor];
  }

  override get isLive(): boolean {
    return true;
  }

  override cast(): CardCast {
    return { actors: [nameIn(this)], targets: [] };
  }

  override digest(): CardDigest {
    const { name, trait, held } = this.view();
    const title = `${name} · ${t("BM.Preparation.title", { trait })}`;
    return { stage: held ? "waiting" : "settled", title };
  }

  view(): PreparationCardView {
    const model = findModel(this.actor, MetalActor);
    const held = model?.preparation?.id === this.parent.id ? model : null;
    const bonus = {
      value: `+${plural("BM.Count.dice", held ? preparedDice(held) : this.dice)}`,
      why: t("BM.Why.preparation", { dice: this.dice, blocked: held?.preparation?.blocked ?? 0 }),
    };
    return {
      name: say(nameIn(this)),
      patient: this.actor,
      id: this.parent.id,
      trait: traitLabelFor(this),
      bonus: knowledgeOf(nameIn(this)).traits ? bonus : null,
      held: held !== null,
      canBlock: held !== null && (game.user.isGM || !ownsUuid(game.user, this.actor)),
    };
  }
}
