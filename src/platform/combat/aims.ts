/* A combatant remembers whom it last attacked, so that striking again takes one click. */
import type { CommandDraft } from "../commands/command-draft";
import { remembered } from "../core/cycle";
import { isSame } from "../core/data";
import { knowledgeOf } from "../foundry/knowledge";
import { ActorModel } from "../models/base";
import { findModel } from "../models/lookup";
import { combatantOf, type CombatantModel } from "./models";

/** `targets` are actors' UUIDs. Outside a combat, it does nothing. */
export function rememberTargets(draft: CommandDraft, actor: Actor, targets: string[]): void {
  const combatant = combatantOf(actor);
  if (!combatant || targets.length === 0) return;
  const data = draft.appendTo(combatant);
  if (isSame(data.aims.at(-1)?.targets, targets)) return;
  const { round } = combatant.combat;
  data.aims = [...remembered(data.aims, round), { id: draft.newId(), round, targets }];
}

/** Those of its last targets that are still in the fight, and that `game.user` can see. */
export function rememberedTargets(combatant: CombatantModel | null): Actor[] {
  const targets = combatant?.aims.at(-1)?.targets ?? [];
  return targets.flatMap((uuid) => {
    const target = findModel(uuid, ActorModel);
    return target && !target.isOut && knowledgeOf(target.parent).present ? target.parent : [];
  });
}
