import type { CombatantModel } from "../../platform/combat/models";
import type { CombatEvents } from "../../platform/combat/rules";
import type { Initiative } from "../../platform/core/cycle";
import type { CommandDraft } from "../../platform/commands/command-draft";
import { modelIn } from "../../platform/models/lookup";
import { landWounds } from "../commands/care";
import { switchEngagements } from "../commands/conflict";
import { beginFirstPasse, endPasse } from "../commands/passe";
import { initiativeOf } from "../models/engagement";
import { MetalActor } from "../models/metal-actor";
import { totalOf } from "../rolling/power-effects";

function initiative(draft: CommandDraft, combatant: CombatantModel): Initiative {
  const data = draft.edit(combatant);
  data.powerInitiative = totalOf(modelIn(combatant.actor, MetalActor)?.bonuses("initiative") ?? []);
  return initiativeOf(combatant, data);
}

export const events: CombatEvents = {
  onModeChange: switchEngagements,
  initiative,
  onStart: (draft, { scene }) => beginFirstPasse(draft, scene),
  onRoundEnd: (draft, { scene }) => endPasse(draft, scene),
  onLeave: landWounds,
};
