/* A combatant remembers whom it last attacked, so that striking again takes one click. */
import { combatantOf, CombatModel, type CombatantModel } from "../combat/models";
import { remembered } from "../combat/rules/cycle";
import { areOnSameSide, sideOf } from "../combat/sides";
import type { CommandDraft } from "../engine/commands/command-draft";
import { ActorModel } from "../models/base";
import { findModel, modelIn, modelsIn, targetedActors } from "../models/lookup";
import { knowledgeOf } from "../secrecy/knowledge";

/** The ids of the aims that combatants held when this user's targets last changed. */
let aimsBeforeTargeting = new Set<string>();

export const isStanding = (actor: Actor): boolean => modelIn(actor, ActorModel)?.isOut === false;

/** Notes whom an actor attacks, by UUID. Outside a combat, it does nothing. */
export function rememberTargets(draft: CommandDraft, actor: Actor, targets: string[]): void {
  const combatant = combatantOf(actor);
  if (!combatant || targets.length === 0) return;
  const data = draft.appendTo(combatant);
  const { round } = combatant.combat;
  data.aims = [...remembered(data.aims, round), { id: draft.newId(), round, targets }];
}

/** A combatant's last targets that are still in the fight, and that `game.user` can see. */
export function rememberedTargets(combatant: CombatantModel | null): Actor[] {
  const targets = combatant?.aims.at(-1)?.targets ?? [];
  return targets.flatMap((uuid) => {
    const target = findModel(uuid, ActorModel)?.parent;
    return target && isStanding(target) && knowledgeOf(target).present ? target : [];
  });
}

/** To be called whenever this user's targets change. */
export function noteTargetsChanged(): void {
  const combatants = modelsIn(game.combats, CombatModel).flatMap((combat) => combat.combatants);
  aimsBeforeTargeting = new Set(combatants.flatMap(({ aims }) => aims.map(({ id }) => id)));
}

/** Whether the user has attacked these targets with another row since choosing them, as a GM does with one after another. */
function areLeftOver(targets: readonly Actor[], { combat, bandId }: CombatantModel): boolean {
  const others = combat.combatants.filter(
    (other) => other.bandId !== bandId && other.actor?.isOwner,
  );
  const aimsSince = others
    .flatMap(({ aims }) => aims)
    .filter(({ id }) => !aimsBeforeTargeting.has(id));
  return aimsSince.some((aim) => targets.some(({ uuid }) => aim.targets.includes(uuid)));
}

/** Whether the target is on the combatant's side, in a fight against someone else. The neutral have no comrades. */
function isComrade(target: Actor, { knownSide: side, combat }: CombatantModel): boolean {
  if (side === "neutral" || sideOf(target) !== side) return false;
  return combat.combatants.some((row) => row.knownSide !== side && knowledgeOf(row.parent).present);
}

/**
 * Whom a row's one-click attack goes to: the user's targets, less the fallen and the row's own side, or else `usual`.
 * Targets that were chosen for another row serve only if there is no usual one, and they are a single foe.
 */
export function offeredTargets(combatant: CombatantModel, usual: Actor[]): Actor[] {
  const { actor, bandMembers } = combatant;
  if (!actor) return [];
  const marked = targetedActors().filter(
    (target) =>
      isStanding(target) &&
      !bandMembers.some((member) => member.actor === target) &&
      !isComrade(target, combatant),
  );
  if (marked.length === 0) return usual;
  if (!areLeftOver(marked, combatant)) return marked;
  if (usual.length > 0 || marked.length > 1) return usual;
  return marked.filter((target) => !areOnSameSide(actor, target));
}
