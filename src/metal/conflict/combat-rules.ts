import type { CardModel } from "../../platform/cards/card-model";
import type { CombatantModel } from "../../platform/combat/models";
import type { Initiative } from "../../platform/combat/rules/cycle";
import type { CombatRules } from "../../platform/combat/ruleset";
import type { CommandDraft } from "../../platform/engine/commands/command-draft";
import { modelIn } from "../../platform/models/lookup";
import { MetalActor } from "../actors/metal-actor";
import { assessHitNow } from "../attacks/assessment";
import { exalPanelView } from "../exal/panel";
import { ExchangeCard } from "../rolls/exchange-card";
import { explainTerms } from "../rolls/labels";
import { testOf } from "../rules/rolling/exchange";
import { totalOf } from "../rules/rolling/power-effects";
import { landWounds } from "../wounds/commands";
import { metalBands } from "./band-row";
import { switchEngagements } from "./commands";
import { actionTerms, baseActions, initiativeOf } from "./engagement";
import { beginFirstPasse, endPasse } from "./passe";
import { trackerRowView } from "./tracker-row";

function initiative(draft: CommandDraft, combatant: CombatantModel): Initiative {
  const data = draft.edit(combatant);
  data.powerInitiative = totalOf(modelIn(combatant.actor, MetalActor)?.bonuses("initiative") ?? []);
  return initiativeOf(combatant, data);
}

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
  events: {
    onModeChange: switchEngagements,
    initiative,
    onStart: (draft, { scene }) => beginFirstPasse(draft, scene),
    onRoundEnd: (draft, { scene }) => endPasse(draft, scene),
    onLeave: landWounds,
  },
  actionsPerRound: baseActions,
  explainActions,
  isWaiting,
  rowPartial: "metal.tracker-row",
  rows: { row: trackerRowView, bands: metalBands },
  marksSurprise: true,
  panelPartial: "metal.tracker-panel",
  panel: exalPanelView,
};
