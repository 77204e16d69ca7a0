import type { CombatRules } from "../../platform/combat/ruleset";
import { withEffectNames } from "../../platform/effects/view";
import { modelIn } from "../../platform/models/lookup";
import { ActionCard } from "../cards/action-card";
import { luckOn } from "../cards/action-replay";
import { FighterModel } from "../models/fighter";
import { figureShares } from "../rules/fighter/effect-shares";
import { actionPoints } from "../rules/fighter/fighter";
import { isOut } from "../rules/fighter/state";
import { events } from "./events";
import { fighterOf } from "./fighter-of";
import { trackerRowView } from "./tracker-row";

export const combatRules: CombatRules = {
  modes: ["d100"],
  events,
  actionsPerRound(combatant, draft) {
    const model = fighterOf(combatant);
    const fighter = model.asFighter(draft?.edit(model));
    // A fighter who dies as the round ends is not yet stored as out.
    return draft && isOut(fighter) ? 0 : actionPoints(fighter);
  },
  explainActions({ actor }) {
    const fighter = modelIn(actor, FighterModel)?.asFighter();
    return fighter ? withEffectNames("", figureShares(fighter, "actionPoints")) : "";
  },
  isWaiting: (card) => card instanceof ActionCard && (!card.isApplied || card.owesFlurry),
  offersSecondChance: (card) => card instanceof ActionCard && Boolean(luckOn(card)?.offers.length),
  panelPartial: "d100.tracker-panel",
  panel: () => ({}),
  rows: {
    partials: {
      tool: "d100.states-tool",
      summary: "d100.row-summary",
      actions: "d100.row-actions",
    },
    row: trackerRowView,
  },
};
