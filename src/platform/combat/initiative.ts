import * as v from "valibot";
import { defineCommand } from "../commands/command";
import type { CommandDraft } from "../commands/command-draft";
import { phrase } from "../core/refusal";
import { isUnseen, nameOf } from "../foundry/knowledge";
import { modelIn, requireModel } from "../models/lookup";
import { CombatantModel, CombatModel } from "./models";
import { rulesOf, type Initiative } from "./rules";

export interface Rank extends Initiative {
  id: string;
  name: string;
}

export const rankOf = (combatant: Combatant): Rank => ({
  id: combatant.id ?? "",
  name: combatant.name ?? "",
  value: combatant.initiative ?? Number.MIN_SAFE_INTEGER,
  tiebreak: modelIn(combatant, CombatantModel)?.tiebreak ?? 0,
});

/** Every tab must sort alike, whatever its language. */
const NAMES = new Intl.Collator("fr", { numeric: true });

export const byRank = (a: Rank, b: Rank): number =>
  b.value - a.value ||
  b.tiebreak - a.tiebreak ||
  NAMES.compare(a.name, b.name) ||
  (a.id < b.id ? -1 : 1);

export async function setInitiative(draft: CommandDraft, combatant: CombatantModel): Promise<Rank> {
  const initiative = combatant.actor
    ? await rulesOf(combatant.combat).initiative(draft, combatant)
    : { value: 0, tiebreak: 0 };
  draft.source(combatant.parent.uuid).initiative = initiative.value;
  draft.edit(combatant).tiebreak = initiative.tiebreak;
  return { ...rankOf(combatant.parent), ...initiative };
}

/** Gives latecomers their initiative. */
export const join = defineCommand("join", { combat: v.string() }, async (draft, input) => {
  draft.requireGm();
  const combat = requireModel(input.combat, CombatModel);
  if (!combat.isStarted) return;
  for (const combatant of combat.combatants) {
    const { initiative, actor } = combatant.parent;
    if (initiative !== null) continue;
    await setInitiative(draft, combatant);
    if (actor && !isUnseen(combatant.parent))
      draft.notice(phrase("BM.Notice.joined", { name: nameOf(actor) }));
  }
  // Dice for a hidden combatant would give it away.
  if (draft.lines.length === 0) draft.rolls.length = 0;
});
