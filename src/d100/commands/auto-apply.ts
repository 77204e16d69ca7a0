/* An action that harms someone applies itself once no luck point could change it. */
import { defineCardCommand } from "../../platform/cards/card-command";
import { mayApplyItself } from "../../platform/cards/damage";
import { onCardPlayed } from "../../platform/cards/played";
import { orProblem } from "../../platform/foundry/i18n";
import { findModel } from "../../platform/models/lookup";
import { ActionCard } from "../cards/action-card";
import { replayCard } from "../cards/action-replay";
import { FighterModel } from "../models/fighter";
import { luckOffers } from "../rules/actions/luck";
import type { Resolution } from "../rules/engine/resolution";
import { isOut } from "../rules/fighter/state";
import { applyResolution } from "./progress";

/** The steps of play. An adjustment is not one of them, as another may follow. */
const PLAY = ["d100.act", "d100.answer", "d100.luck"];

const fellsCharacter = (resolution: Resolution): boolean =>
  [...resolution.harmed].some(
    (uuid) =>
      findModel(uuid, FighterModel)?.parent.hasPlayerOwner && isOut(resolution.fighter(uuid)),
  );

/** The card's outcome, unless someone has a say in it. Someone must look at one that puts a character out of the fight. */
function uncontestedOutcome(card: ActionCard): Resolution | null {
  if (!mayApplyItself(card)) return null;
  const resolution = orProblem(() => replayCard(card)).value;
  if (!resolution || resolution.pending) return null;
  return luckOffers(resolution).length > 0 || fellsCharacter(resolution) ? null : resolution;
}

export const applyUncontested = defineCardCommand(
  "d100.applyUncontested",
  { by: "gm", on: ActionCard, input: {} },
  (draft, card) => {
    const resolution = uncontestedOutcome(card);
    if (resolution) applyResolution(draft, draft.edit(card), resolution);
  },
);

export function applyWhenUncontested(): void {
  onCardPlayed(ActionCard, (card, { command }) => {
    if (PLAY.includes(command) && uncontestedOutcome(card))
      void applyUncontested({ card: card.parent.uuid });
  });
}
