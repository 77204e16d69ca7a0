import { itemsOf } from "../../platform/models/lookup";
import { BelongingModel, hasPurse, holdsCoins } from "../belongings/model";
import {
  belongingRow,
  holdingsView,
  type BelongingRow,
  type HoldingsView,
} from "../belongings/view";
import { experienceView, type ExperienceView } from "../experience/view";
import { CharacterModel } from "./character";
import { FigurantModel } from "./figurant";
import type { MetalActor } from "./metal-actor";

/** What a sheet shows besides the rules' numbers. A figurant has no `experience` and no `standIns`. */
export interface CampaignView {
  belongings: BelongingRow[];
  unique?: boolean;
  purse?: HoldingsView["purse"];
  /** A figurant's empty purse is shown only while its sheet is edited. */
  hasCoins?: boolean;
  experience?: ExperienceView;
  /** The character's désirs, motivations and reputations that have a score, for the GM to let stand as aspects. */
  standIns?: { id: string; name: string; on: boolean }[];
}

export function campaignView(model: MetalActor): CampaignView {
  if (!(model instanceof CharacterModel)) {
    return {
      belongings: itemsOf(model.parent, BelongingModel).map(belongingRow),
      unique: model instanceof FigurantModel && model.isUnique,
      ...(hasPurse(model) && { purse: holdingsView(model).purse, hasCoins: holdsCoins(model) }),
    };
  }
  return {
    ...holdingsView(model),
    experience: experienceView(model),
    standIns: model.drives.map(({ id, name }) => ({ id, name, on: model.standIns.includes(id) })),
  };
}
