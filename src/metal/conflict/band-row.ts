import type { Band, CombatantModel } from "../../platform/combat/models";
import type { BandRules } from "../../platform/combat/ruleset";
import { modelIn, modelsIn } from "../../platform/models/lookup";
import { knowledgeOf } from "../../platform/secrecy/knowledge";
import { FigurantModel } from "../actors/figurant";
import { bandTargets, readyMembers } from "../attacks/band-plan";
import { heldViews, type HeldView } from "../conditions/view";
import { wordingIn, type Wording } from "../debates/wording";
import { explainTerms, type Explained } from "../rolls/labels";
import { placeOf } from "../rules/weapon-place";
import { ableToPush, mayChooseEngagement } from "./engagement";
import { engagementView, type EngagementView } from "./tracker-row";
import { armName, armOffer, armsOffered, namesOf, type ArmOffer } from "./turn-offers";

interface BandArmOffer extends ArmOffer {
  /** The UUID of a member who has this weapon. */
  holder: string;
}

interface BandRowView {
  id: string;
  /** The members' rupture; null if they differ. */
  rupture: Explained | null;
  conditions: HeldView[];
  choices: EngagementView | null;
  canPush: boolean;
  canFlee: boolean;
  social: boolean;
  words: Wording;
  /** `performer` is the UUID of the member who would attempt a stunt. */
  turn: { targets: string; targetNames: string; arms: BandArmOffer[]; performer: string } | null;
}

const figurantsIn = (members: readonly CombatantModel[]): FigurantModel[] =>
  modelsIn(
    members.map(({ actor }) => actor),
    FigurantModel,
  );

/** The band's weapons, one offer for each name, with the figures of the first member who has it. */
function bandArms(members: readonly CombatantModel[]): BandArmOffer[] {
  const offers = new Map<string, BandArmOffer>();
  const gearOf = ({ weapons }: FigurantModel): string =>
    weapons.map((weapon) => `${weapon.parent.name} ${placeOf(weapon)}`).join();
  const kinds = new Map(
    figurantsIn(members)
      .reverse()
      .map((model) => [gearOf(model), model]),
  );
  for (const model of kinds.values()) {
    const { roller } = model;
    for (const arm of armsOffered(model, roller)) {
      const offer = armOffer(roller, arm);
      if (offer) offers.set(armName(arm), { ...offer, holder: model.uuid });
    }
  }
  return [...offers.values()];
}

function turnView(band: Band): BandRowView["turn"] {
  const ready = readyMembers(band);
  const arms = bandArms(ready);
  if (arms.length === 0) return null;
  const targets = bandTargets(band);
  return {
    targets: targets.map(({ uuid }) => uuid).join(),
    targetNames: namesOf(targets),
    arms,
    performer: ready[0]?.actor?.uuid ?? "",
  };
}

function commonRupture(band: Band): Explained | null {
  if (!band.every(({ parent }) => knowledgeOf(parent).numbers)) return null;
  const social = band[0].combat.mode === "social";
  const [first, ...others] = figurantsIn(band);
  const isCommon = others.every((other) => other.rupture(social) === first?.rupture(social));
  return first && isCommon ? explainTerms(first.ruptureTerms(social)) : null;
}

function bandRowView(band: Band): BandRowView | null {
  const [first] = band;
  const model = modelIn(first.actor, FigurantModel);
  if (!model) return null;
  const own = band.every(({ actor }) => actor?.isOwner);
  const isPlaying = own && first.combat.isStarted;
  return {
    id: first.bandId,
    rupture: commonRupture(band),
    conditions: heldViews(figurantsIn(band)),
    choices: own && mayChooseEngagement(game.user, first) ? engagementView(first, model) : null,
    canPush: isPlaying && ableToPush(band).length > 0,
    canFlee: isPlaying && band.some(({ isOut }) => !isOut),
    social: first.combat.mode === "social",
    words: wordingIn(first.combat),
    turn: own && first.isCurrent ? turnView(band) : null,
  };
}

export const metalBands: BandRules = {
  partials: {
    tool: "metal.row-tool",
    summary: "metal.band-summary",
    actions: "metal.band-actions",
  },
  row: bandRowView,
  health: ({ actor }) => modelIn(actor, FigurantModel)?.boxesLeft ?? { value: 0, max: 0 },
};
