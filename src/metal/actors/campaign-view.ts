import { itemsOf } from "../../platform/models/lookup";
import { BelongingModel } from "../belongings/model";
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

/** What a sheet shows besides the rules' numbers. A figurant has only `belongings` and `unique`; a character, the rest. */
export interface CampaignView {
  belongings: BelongingRow[];
  unique?: boolean;
  purse?: HoldingsView["purse"];
  experience?: ExperienceView;
  /** The character's désirs, motivations and reputations that have a score, for the GM to let stand as aspects. */
  standIns?: { id: string; name: string; on: boolean }[];
}

export function campaignView(model: MetalActor): CampaignView {
  if (!(model instanceof CharacterModel)) {
    return {
      belongings: itemsOf(model.parent, BelongingModel).map(belongingRow),
      unique: model instanceof FigurantModel && model.isUnique,
    };
  }
  return {
    ...holdingsView(model),
    experience: experienceView(model),
    standIns: model.drives.map(({ id, name }) => ({ id, name, on: model.standIns.includes(id) })),
  };
}
