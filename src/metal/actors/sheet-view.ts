import { statusViews } from "../../platform/actors/statuses";
import { plural, t } from "../../platform/foundry/i18n";
import { itemsOf } from "../../platform/models/lookup";
import { heldViews, offersPasse, type HeldView } from "../conditions/view";
import { pairView, type PairView } from "../god-weapons/pair-view";
import { explainTerms, type Explained } from "../rolls/labels";
import { preparedDice } from "../rules/rolling/roller";
import { campaignView, type CampaignView } from "./campaign-view";
import { gearView, itemRow, type GearView, type ItemRow } from "./gear-view";
import { AspectModel } from "./items";
import type { MetalActor } from "./metal-actor";

export interface ActorView extends CampaignView, GearView {
  statuses: ReturnType<typeof statusViews>;
  conditions: HeldView[];
  offersPasse: boolean;
  canWake: boolean;
  threshold: Explained;
  rupture: Explained;
  preparation: string | null;
  aspects: (ItemRow & { score: number; flaw: boolean })[];
  pairs: PairView[];
  twoGodWeapons: boolean;
}

/** What the sheets of characters and figurants both show. */
export function actorView(model: MetalActor): ActorView {
  const { parent: actor, godWeapons } = model;
  const social = model.inSocialConflict;
  return {
    ...campaignView(model),
    ...gearView(model),
    statuses: statusViews(model.statuses),
    conditions: heldViews([model]),
    offersPasse: offersPasse(model),
    canWake: game.user.isGM && model.state !== "standing",
    threshold: { value: model.threshold, why: t("BM.Why.threshold") },
    rupture: explainTerms(model.ruptureTerms(social)),
    preparation:
      model.preparation &&
      t("BM.Dialog.prepared", { dice: plural("BM.Count.dice", preparedDice(model)) }),
    aspects: itemsOf(actor, AspectModel).map((aspect) => ({
      ...itemRow(aspect),
      score: aspect._source.score,
      flaw: aspect.flaw,
    })),
    pairs: godWeapons.map((borne) => pairView(model, borne)),
    twoGodWeapons: godWeapons.length > 1,
  };
}
