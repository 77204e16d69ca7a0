import type { CombatantModel } from "../../platform/combat/models";
import type { Initiative } from "../../platform/combat/rules/cycle";
import type { CombatRules } from "../../platform/combat/ruleset";
import type { CommandDraft } from "../../platform/engine/commands/command-draft";
import { modelIn } from "../../platform/models/lookup";
import { MetalActor } from "../actors/metal-actor";
import { isUnfinished } from "../attacks/assessment";
import { endConflictConditions } from "../conditions/expiry";
import { stakeView } from "../debates/stake";
import { exalPanelView } from "../exal/panel";
import { ExchangeCard } from "../rolls/exchange-card";
import { explainTerms } from "../rolls/labels";
import { hasSecondChance } from "../rolls/second-chances";
import { totalOf } from "../rules/rolling/power-effects";
import { endFleetingAspects } from "../scene-aspects/commands";
import { noteWeaponsLeft } from "../weapons/places";
import { groundView } from "../weapons/view";
import { landWounds } from "../wounds/commands";
import { metalBands } from "./band-row";
import { switchEngagements } from "./commands";
import { actionsPerRound, actionTerms, initiativeOf } from "./engagement";
import { beginFirstPasse, endPasse } from "./passe";
import { trackerRowView } from "./tracker-row";

function initiative(draft: CommandDraft, combatant: CombatantModel): Initiative {
  const data = draft.edit(combatant);
  data.powerInitiative = totalOf(modelIn(combatant.actor, MetalActor)?.bonuses("initiative") ?? []);
  return initiativeOf(combatant, data);
}

function explainActions(combatant: CombatantModel): string {
  const terms = actionTerms(combatant);
  return terms.length > 1 || terms[0]?.shares?.length ? explainTerms(terms).why : "";
}

export const metalCombat: CombatRules = {
  modes: ["physical", "social"],
  events: {
    onModeChange: switchEngagements,
    initiative,
    onStart: (draft, { scene }) => beginFirstPasse(draft, scene),
    onRoundEnd: endPasse,
    onLeave(draft, departure) {
      endConflictConditions(draft, departure);
      landWounds(draft, departure);
      noteWeaponsLeft(draft, departure);
    },
    onEnd: endFleetingAspects,
  },
  actionsPerRound,
  explainActions,
  isWaiting: (card) => card instanceof ExchangeCard && isUnfinished(card),
  offersSecondChance: (card) =>
    card instanceof ExchangeCard &&
    card.tests.some((test) => test.purpose !== "defence" && hasSecondChance(card, test)),
  rows: {
    partials: {
      tool: "metal.row-tool",
      summary: "metal.row-summary",
      actions: "metal.row-actions",
    },
    row: trackerRowView,
    bands: metalBands,
  },
  marksSurprise: true,
  panelPartial: "metal.tracker-panel",
  panel: (combat) => ({
    ...exalPanelView(combat),
    stake: stakeView(combat),
    ground: groundView(combat),
  }),
};
