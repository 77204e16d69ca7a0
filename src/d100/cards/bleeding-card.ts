import { CardModel, type CardDigest } from "../../platform/cards/card-model";
import { say, t } from "../../platform/foundry/i18n";
import { group, list, number, text, whole, withFields } from "../../platform/models/fields";
import { findModel } from "../../platform/models/lookup";
import { FighterModel } from "../models/fighter";
import { isBleeding } from "../rules/engine/clock";
import { BLEEDING_FATES } from "../rules/engine/recovery";
import { conditionOf } from "../rules/fighter/state";

export interface Bleeder {
  /** The id of its `bleeding` condition. */
  id: string;
  actor: string;
  publicName: string;
  /** The fighter's fatigue before the time passed. */
  fatigue: number;
}

interface BleedingView {
  title: string;
  /** What the GM has yet to rule on. Players are shown none. */
  questions: { actor: string; question: string }[];
  fates: { fate: string; label: string; hint: string }[];
}

/** The card of a time that passed while someone was bleeding. Its steps' notices say all that the time did. */
export class BleedingCard extends withFields(CardModel, {
  /** The world time before the clock moved. */
  from: number(),
  bleeders: list(
    group<Bleeder>({ id: text(), actor: text(), publicName: text(), fatigue: whole() }),
  ),
}) {
  get template(): string {
    return "d100/bleeding";
  }

  /** Those who still bleed from the same wound. */
  get stillBleeding(): Bleeder[] {
    return this.bleeders.filter(({ id, actor }) => {
      const fighter = findModel(actor, FighterModel)?.asFighter();
      return fighter && isBleeding(fighter) && conditionOf(fighter, id);
    });
  }

  participants(): string[] {
    return this.bleeders.map(({ actor }) => actor);
  }

  override get isLive(): boolean {
    return !this.cancelled;
  }

  override digest(): CardDigest {
    const isAsked = game.user.isGM && this.stillBleeding.length > 0;
    return { stage: isAsked ? "waiting" : "lingering", title: t("BM.D100.Rest.passes") };
  }

  view(): BleedingView {
    const asked = game.user.isGM && !this.cancelled ? this.stillBleeding : [];
    return {
      title: t("BM.D100.Rest.passes"),
      questions: asked.map(({ actor, publicName }) => ({
        actor,
        question: t("BM.D100.Rest.question", { name: say({ actor, publicName }) }),
      })),
      fates: BLEEDING_FATES.map((fate) => ({
        fate,
        label: t(`BM.D100.Rest.${fate}`),
        hint: t(`BM.D100.Rest.${fate}Hint`),
      })),
    };
  }
}
