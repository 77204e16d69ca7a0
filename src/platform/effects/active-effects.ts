/* The Active Effects that macros and modules put on an actor. */
import { sourceOf } from "../foundry/adapter";
import { changesOf } from "../foundry/compat";
import { worldRuleset } from "../models/rulesets";
import {
  sharesAt,
  splitDifference,
  type FieldChange,
  type Share,
  type SharesByPath,
} from "./rules/shares";

/** Whether an effect is only the icon of a status that follows the actor's data, and so is listed already. */
export function isStatusIcon(effect: ActiveEffect): boolean {
  const isOurs = worldRuleset().statuses.some(({ id }) => effect.statuses.has(id));
  return isOurs && effect.statuses.size === 1 && changesOf(effect).length === 0;
}

/** The actor's own effects, then those that its items pass on to it, whether or not they are switched off. */
export function effectsOf(actor: Actor): ActiveEffect[] {
  const ofItems = actor.items.contents.flatMap(({ effects }) =>
    effects.filter(({ transfer }) => transfer),
  );
  return [...actor.effects, ...ofItems].filter((effect) => !isStatusIcon(effect));
}

const SYSTEM_PREFIX = "system.";

function changesByPath(actor: Actor): Map<string, FieldChange[]> {
  const byPath = new Map<string, FieldChange[]>();
  for (const effect of actor.appliedEffects) {
    for (const { key, added } of changesOf(effect)) {
      if (!key.startsWith(SYSTEM_PREFIX)) continue;
      const path = key.slice(SYSTEM_PREFIX.length);
      byPath.set(path, [...(byPath.get(path) ?? []), { label: effect.name, added }]);
    }
  }
  return byPath;
}

function sharesOfField(actor: Actor, path: string, changes: FieldChange[]): Share[] {
  const stored: unknown = foundry.utils.getProperty(sourceOf(actor), SYSTEM_PREFIX + path);
  const prepared: unknown = foundry.utils.getProperty(actor, SYSTEM_PREFIX + path);
  if (typeof stored !== "number" || typeof prepared !== "number")
    return stored === prepared ? [] : changes.map(({ label }) => ({ label, value: 0 }));
  const shares = splitDifference(changes, prepared - stored);
  // Cards store shares as whole numbers.
  return shares.map(({ label, value }) => ({ label, value: Math.round(value) }));
}

/** What effects have done to each field of the actor's data. */
export function effectShares(actor: Actor): SharesByPath {
  const changed = [...changesByPath(actor)];
  return Object.fromEntries(
    changed.map(([path, changes]) => [path, sharesOfField(actor, path, changes)]),
  );
}

/** What effects have done to these fields, such as `skills.athlete`. */
export const effectSharesAt = (actor: Actor, ...paths: string[]): Share[] =>
  sharesAt(effectShares(actor), paths);
