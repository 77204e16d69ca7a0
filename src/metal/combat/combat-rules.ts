import type { CombatRules } from "../../platform/combat/models";
import { landWounds } from "../commands/care";
import { endPasse } from "../commands/passe";
import { baseActions, initiativeOf } from "../models/engagement";
import { exalPanelView } from "./exal-panel";
import { trackerRowView } from "./tracker-row";

export const metalCombat: CombatRules = {
  modes: ["physical", "social"],
  initiative: (draft, combatant) => initiativeOf(combatant, draft.edit(combatant)),
  actions: baseActions,
  onRoundEnd: (draft, combat) => endPasse(draft, combat.sceneUuid),
  onLeave: landWounds,
  rowPartial: "metal.tracker-row",
  row: trackerRowView,
  panelPartial: "metal.tracker-panel",
  panel: exalPanelView,
};
