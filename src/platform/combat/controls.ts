/* The tracker's buttons that are not about turns. */
import * as v from "valibot";
import { checkChoice } from "../core/numbers";
import { phrase } from "../core/refusal";
import { defineCommand } from "../engine/commands/command";
import type { CommandDraft } from "../engine/commands/command-draft";
import { textInput } from "../engine/commands/inputs";
import { createDocument, updateDocument } from "../foundry/adapter";
import { sceneInView } from "../foundry/scenes";
import { requireModel } from "../models/lookup";
import { defineControl } from "../ui/controls";
import { promptJoin } from "./join-form";
import { CombatantModel, CombatModel, combatsInView } from "./models";
import { eventsOf, rulesOf } from "./ruleset";

export const createCombat = defineControl("createCombat", {}, async () => {
  const isFirst = combatsInView().length === 0;
  const combat = await createDocument("Combat", { scene: sceneInView()?.id, active: isFirst });
  // A tracker leaves the combat that it shows only for one that is activated.
  if (!isFirst) await combat?.activate();
});

export const openJoin = defineControl("openJoin", { combat: textInput }, async ({ combat }) => {
  await promptJoin(combat);
});

export const hideCombatant = defineControl("hideCombatant", { combatant: v.string() }, (input) => {
  const combatant = requireModel(input.combatant, CombatantModel).parent;
  return updateDocument(combatant, { hidden: !combatant.hidden });
});

export function changeMode(draft: CommandDraft, combat: CombatModel, mode: string): void {
  if (mode === combat.mode) return;
  const { onModeChange } = eventsOf(combat);
  draft.edit(combat).mode = checkChoice("mode", mode, rulesOf(combat).modes);
  onModeChange?.(draft, combat);
  if (combat.isStarted) draft.notice(phrase(`BM.ModeChange.${mode}`), { for: "everyone" });
}

export const setMode = defineCommand(
  "setMode",
  { by: "gm", input: { combat: v.string(), value: v.string() } },
  (draft, { combat, value }) => changeMode(draft, requireModel(combat, CombatModel), value),
);

/** Foundry's own action ignores a click on a button. */
export const selectCombatant = defineControl(
  "selectCombatant",
  { combatant: v.string() },
  (input) => {
    const token = requireModel(input.combatant, CombatantModel).parent.token?.object;
    if (!token?.isVisible) return;
    if (token.isOwner) token.control({ releaseOthers: true });
    void canvas.animatePan(token.center);
  },
);
