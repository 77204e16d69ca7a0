/* A combatant remembers whom it last attacked, so that striking again takes one click. */
import { combatantOf, type CombatantModel } from "../combat/models";
import { remembered } from "../combat/rules/cycle";
import { isSame } from "../core/data";
import type { CommandDraft } from "../engine/commands/command-draft";
import { ActorModel } from "../models/base";
import { findModel } from "../models/lookup";
import { knowledgeOf } from "../secrecy/knowledge";

/** Notes whom an actor attacks, by UUID. Outside a combat, it does nothing. */
export function rememberTargets(draft: CommandDraft, actor: Actor, targets: string[]): void {
  const combatant = combatantOf(actor);
  if (!combatant || targets.length === 0) return;
  const data = draft.appendTo(combatant);
  if (isSame(data.aims.at(-1)?.targets, targets)) return;
  const { round } = combatant.combat;
  data.aims = [...remembered(data.aims, round), { id: draft.newId(), round, targets }];
}

/** A combatant's last targets that are still in the fight, and that `game.user` can see. */
export function rememberedTargets(combatant: CombatantModel | null): Actor[] {
  const targets = combatant?.aims.at(-1)?.targets ?? [];
  return targets.flatMap((uuid) => {
    const target = findModel(uuid, ActorModel);
    return target && !target.isOut && knowledgeOf(target.parent).present ? target.parent : [];
  });
}
