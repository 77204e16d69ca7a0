import { explainTerms } from "../cards/labels";
import type { CardModel } from "../../platform/cards/card-model";
import type { CombatantModel } from "../../platform/combat/models";
import type { CombatRules } from "../../platform/combat/rules";
import { ExchangeCard } from "../cards/exchange-card";
import { actionTerms, baseActions } from "../models/engagement";
import { assessHitNow } from "../models/hits";
import { testOf } from "../rolling/exchange";
import { exalPanelView } from "./exal-panel";

function explainActions(combatant: CombatantModel): string {
  const terms = actionTerms(combatant);
  return terms.length > 1 ? explainTerms(terms).why : "";
}

function isWaiting(card: CardModel): boolean {
  if (!(card instanceof ExchangeCard)) return false;
  const hits = card.hits.map((hit) => assessHitNow(card, hit));
  return (
    hits.some(({ awaitsDefence, isReady }) => awaitsDefence || isReady) ||
    card.asks.some(({ id, declined }) => !declined && !testOf(card, id))
  );
}

export const metalCombat: CombatRules = {
  modes: ["physical", "social"],
  loadEvents: async () => (await import("./events")).events,
  actionsPerRound: baseActions,
  explainActions,
  isWaiting,
  rowPartial: "metal.tracker-row",
  loadRows: async () => (await import("./rows")).rows,
  marksSurprise: true,
  panelPartial: "metal.tracker-panel",
  panel: exalPanelView,
};
