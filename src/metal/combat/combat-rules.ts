import { explainTerms } from "../cards/labels";
import type { CardModel } from "../../platform/cards/card-model";
import type { CombatantModel } from "../../platform/combat/models";
import type { CombatRules } from "../../platform/combat/rules";
import type { Initiative } from "../../platform/core/cycle";
import type { CommandDraft } from "../../platform/commands/command-draft";
import { modelIn } from "../../platform/models/lookup";
import { ExchangeCard } from "../cards/exchange-card";
import { landWounds } from "../commands/care";
import { switchEngagements } from "../commands/conflict";
import { beginFirstPasse, endPasse } from "../commands/passe";
import { actionTerms, baseActions, initiativeOf } from "../models/engagement";
import { assessHitNow } from "../models/hits";
import { MetalActor } from "../models/metal-actor";
import { testOf } from "../rolling/exchange";
import { totalOf } from "../rolling/power-effects";
import { metalBands } from "./band-row";
import { exalPanelView } from "./exal-panel";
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
  onModeChange: switchEngagements,
  initiative,
  actionsPerRound: baseActions,
  explainActions,
  onStart: (draft, { scene }) => beginFirstPasse(draft, scene),
  onRoundEnd: (draft, { scene }) => endPasse(draft, scene),
  onLeave: landWounds,
  isWaiting,
  rowPartial: "metal.tracker-row",
  row: trackerRowView,
  bands: metalBands,
  marksSurprise: true,
  panelPartial: "metal.tracker-panel",
  panel: exalPanelView,
};
