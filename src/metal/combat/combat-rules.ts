import type { CardModel } from "../../platform/cards/card-model";
import type { CombatModel } from "../../platform/combat/models";
import type { CombatRules } from "../../platform/combat/rules";
import type { CommandDraft } from "../../platform/commands/command-draft";
import { ExchangeCard } from "../cards/exchange-card";
import { landWounds } from "../commands/care";
import { endPasse } from "../commands/passe";
import { baseActions, initiativeOf } from "../models/engagement";
import { assessHitNow } from "../models/hits";
import { testOf } from "../rolling/exchange";
import { exalPanelView } from "./exal-panel";
import { trackerRowView } from "./tracker-row";

/** What was chosen for one kind of conflict does not fit the other. */
function resetEngagements(draft: CommandDraft, { combatants }: CombatModel): void {
  for (const combatant of combatants)
    Object.assign(draft.edit(combatant), { skill: "", initiativeBonus: "" });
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
  onModeChange: resetEngagements,
  initiative: (draft, combatant) => initiativeOf(combatant, draft.edit(combatant)),
  actionsPerRound: baseActions,
  onRoundEnd: (draft, { scene }) => endPasse(draft, scene),
  onLeave: landWounds,
  isWaiting,
  rowPartial: "metal.tracker-row",
  row: trackerRowView,
  panelPartial: "metal.tracker-panel",
  panel: exalPanelView,
};
