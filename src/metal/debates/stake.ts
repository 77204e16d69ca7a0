import * as v from "valibot";
import { CombatModel } from "../../platform/combat/models";
import { noteStake } from "../../platform/combat/stake";
import { phrase } from "../../platform/core/refusal";
import { defineCommand } from "../../platform/engine/commands/command";
import { textInput } from "../../platform/engine/commands/inputs";
import { requireModel } from "../../platform/models/lookup";

/** Names what a debate will decide. One that has yet to start announces it when it does. */
export const setStake = defineCommand(
  "metal.setStake",
  { by: "gm", input: { combat: v.string(), value: textInput } },
  (draft, { value: stake, ...input }) => {
    const combat = requireModel(input.combat, CombatModel);
    if (stake === combat.stake) return;
    draft.edit(combat).stake = stake;
    if (!combat.isStarted) return;
    if (stake) noteStake(draft, { stake });
    else draft.notice(phrase("BM.Debate.stakeDropped"), { for: "gm" });
  },
);

/** For the `stake` partial. A debate that comes to blows keeps its stake in view. */
export const stakeView = (combat: CombatModel | null): { text: string } | null =>
  combat && (combat.stake || combat.mode === "social") ? { text: combat.stake } : null;
