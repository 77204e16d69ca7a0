import type { CombatRules } from "../../platform/combat/combat-rules";
import { landWounds } from "../cards/care-commands";
import { baseActions, initiativeOf } from "./conflict";
import { endPasse } from "./exal-commands";
import { panel } from "./exal-panel";
import { row } from "./tracker-row";

export const metalCombat: CombatRules = {
  modes: ["physical", "social"],
  initiative: (draft, combatant) => initiativeOf(combatant, draft.edit(combatant)),
  actions: baseActions,
  onRoundEnd: (draft, combat) => endPasse(draft, combat.sceneUuid),
  onLeave: landWounds,
  rowPartial: "metal.tracker-row",
  row,
  panelPartial: "metal.tracker-panel",
  panel,
};
