/* Who in a band strikes whom, as `game.user` would have it now. */
import { activeMembers, type Band, type CombatantModel } from "../../platform/combat/models";
import { spreadOver } from "../../platform/combat/rules/bands";
import { knowledgeOf } from "../../platform/secrecy/knowledge";
import { offeredTargets, rememberedTargets } from "../../platform/targeting/aims";

/** The members of a band who have an action left, less any who have acted this turn while others have not. */
export function readyMembers(band: readonly CombatantModel[]): CombatantModel[] {
  const able = activeMembers(band).filter(({ actions }) => actions.left > 0);
  const fresh = able.filter(({ spentThisTurn }) => spentThisTurn.length === 0);
  return fresh.length > 0 ? fresh : able;
}

/** The user's targets, or else those that the band remembers. */
export function bandTargets(band: Band): Actor[] {
  return offeredTargets(band[0], [...new Set(band.flatMap(rememberedTargets))]);
}

/** Everyone else who is still in the fight, and that the user can see. */
export function possibleTargets({ combat, bandId }: CombatantModel): Actor[] {
  const others = combat.combatants.filter(
    (other) => other.bandId !== bandId && !other.isOut && knowledgeOf(other.parent).present,
  );
  return [...new Set(others.flatMap(({ actor }) => actor ?? []))];
}

/** A target's UUID for each member. Members keep their last target, unless a new target calls for an even spread. */
export function assignTargets(members: readonly CombatantModel[], targets: string[]): string[] {
  const former = members.map((member) => rememberedTargets(member)[0]?.uuid);
  const evenly = targets.some((target) => !former.includes(target));
  return spreadOver(targets, former, { evenly });
}
