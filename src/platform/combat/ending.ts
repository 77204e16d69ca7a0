import * as v from "valibot";
import { defineCommand } from "../commands/command";
import { isLeader } from "../commands/leader";
import { phrase } from "../core/refusal";
import { isCommandWrite } from "../foundry/document-writes";
import { ActorModel } from "../models/base";
import { findModel, modelIn } from "../models/lookup";
import { CombatantModel, CombatModel, combatRulesOf } from "./models";
import { closeRound, combatCommand, join } from "./turns";

const actorsOf = (combatants: CombatantModel[]): Actor[] => [
  ...new Set(combatants.flatMap(({ actor }) => actor ?? [])),
];

export const end = combatCommand("end", async (draft, combat) => {
  draft.delete(combat.parent);
  draft.notice(phrase("BM.Notice.ended"));
  // Even one that is not started may owe something, if its start was undone.
  await combat.rules.onLeave(
    draft,
    combat.parent.id ?? "",
    actorsOf(combat.combatants),
    combat.round > 0,
  );
});

/** Ends the round, then the combat. The second card can bring the combat back. */
export async function endCombat(combat: string): Promise<void> {
  if (await closeRound({ combat })) await end({ combat });
}

/** Plays out what a combat still owed to actors who are no longer in it. */
export const leave = defineCommand(
  "leave",
  { ruleset: v.string(), combatId: v.string(), actors: v.array(v.string()) },
  async (draft, { ruleset, combatId, actors }) => {
    draft.requireGm();
    const found = actors.flatMap((uuid) => findModel(uuid, ActorModel)?.parent ?? []);
    await combatRulesOf(ruleset).onLeave(draft, combatId, found, false);
  },
);

function afterRemoval(combat: CombatModel | null, actors: Actor[], options: object): void {
  if (!combat || !actors.length || isCommandWrite(options) || !isLeader()) return;
  const { ruleset, parent } = combat;
  void leave({ ruleset, combatId: parent.id ?? "", actors: actors.map(({ uuid }) => uuid) });
}

export function watchCombats(): void {
  Hooks.on("createCombatant", ({ parent }) => {
    if (parent?.round && isLeader()) void join({ combat: parent.uuid });
  });
  Hooks.on("deleteCombatant", ({ parent, actor }, options) => {
    const staying = parent?.combatants.some((other) => other.actor === actor);
    afterRemoval(modelIn(parent, CombatModel), actor && !staying ? [actor] : [], options);
  });
  Hooks.on("deleteCombat", (document, options) => {
    const combat = modelIn(document, CombatModel);
    afterRemoval(combat, actorsOf(combat?.combatants ?? []), options);
  });
}
