/** An unlinked token stores a delta: only what differs from its base actor. */
import { applyChanges, asData, asList, deepClone, type Data } from "./data";

export const TOKEN_DISPLAY_MODES = {
  NONE: 0,
  CONTROL: 10,
  OWNER_HOVER: 20,
  HOVER: 30,
  OWNER: 40,
  ALWAYS: 50,
};
export const TOKEN_DISPOSITIONS = { SECRET: -2, HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 };

/** The level that v14 gives to a scene that has none. */
export const DEFAULT_LEVEL = "defaultLevel0000";

/** A child in the delta replaces the base's child whole; a tombstone hides it. */
function mergeChildren(base: unknown, delta: unknown): Data[] {
  const children = new Map([...asList(base), ...asList(delta)].map((child) => [child._id, child]));
  return [...children.values()].filter((child) => !child._tombstone).map(deepClone);
}

export function actorWithDelta(base: Data, delta: unknown): Data {
  const { items, effects, ...changes } = asData(delta);
  return {
    ...applyChanges(deepClone(base), changes),
    items: mergeChildren(base.items, items),
    effects: mergeChildren(base.effects, effects),
  };
}

export function tokenFromActor(actor: Data, changes: Data): Data {
  const prototype = deepClone(asData(actor.prototypeToken));
  const texture = { src: asData(prototype.texture).src ?? actor.img };
  return applyChanges(
    { ...prototype, name: prototype.name || actor.name, texture, actorId: actor._id },
    changes,
  );
}
