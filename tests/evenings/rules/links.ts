/** Rule 4, second half: nothing exists twice or points at nothing, and a god-weapon and its bearer agree. */
import type { World } from "../world";
import { causeOf, type Breach, type Played, type Rule } from "./rule";

function* repeatedIds(value: unknown, path: string): Iterable<Breach> {
  if (typeof value !== "object" || value === null) return;
  const ids = Array.isArray(value) ? value.flatMap((entry) => entry?.id || []) : [];
  const repeated = ids.find((id, at) => ids.indexOf(id) !== at);
  if (repeated) yield [`an id twice in ${path}`, repeated];
  for (const [key, inner] of Object.entries(value))
    if (typeof inner === "object")
      yield* repeatedIds(inner, Array.isArray(value) ? path : `${path}.${key}`);
}

const bearerOf = (weapon): string | undefined =>
  weapon.system.bearers?.findLast(({ actor, to }) => actor && to === null)?.actor;

function* godWeapons(world: World): Iterable<Breach> {
  for (const [uuid, actor] of world.actors) {
    if (actor.token && !actor.token.delta?.system?.bonds) continue;
    for (const { id } of actor.system?.bonds ?? []) {
      const weapon = world.actor(id);
      if (!weapon) yield ["a bond with no god-weapon", uuid];
      else if (
        bearerOf(weapon) !== uuid &&
        weapon.system.bearers.some((tenure) => tenure.actor === uuid)
      )
        yield ["a bond that its god-weapon has ended", `${actor.name} and ${weapon.name}`];
    }
    const bearer = actor.type === "godWeapon" && bearerOf(actor);
    if (bearer && !world.actors.get(bearer)?.system.bonds?.some(({ id }) => id === actor._id))
      yield ["a god-weapon whose bearer does not hold it", uuid];
  }
}

const storedEnd = (world: World, uuid: string, id: string, other: string) =>
  world.actors.get(uuid)?.system?.conditions?.find((end) => end.id === id && end.other === other);

/** Whether a fighter holds an end of a tie. One whose weapon or location was deleted is stored until the next write, but has lapsed. */
function holds(world: World, uuid: string, id: string, other: string): boolean {
  const { system, items = [] } = world.actors.get(uuid) ?? {};
  const end = storedEnd(world, uuid, id, other);
  if (!end || (end.weapon && !items.some(({ _id }) => _id === end.weapon))) return false;
  return !end.location || (system.locations?.some((each) => each.id === end.location) ?? true);
}

/** A condition that binds two fighters is on both, with one id. A command ends it on both. */
function* cutTies(before: World, after: World): Iterable<Breach> {
  for (const [uuid, actor] of after.actors)
    for (const { id, kind, other } of actor.system?.conditions ?? []) {
      const wasWhole = holds(before, uuid, id, other) && holds(before, other, id, uuid);
      if (wasWhole && after.actors.has(other) && !storedEnd(after, other, id, uuid))
        yield ["a tie with one end", `${actor.name}: ${kind}`];
    }
}

/** Foundry itself leaves these behind when a GM deletes something, but the system must not. */
function* orphans({ data, tokens, rows, actors }: World): Iterable<Breach> {
  for (const { _id, actorId } of tokens)
    if (!actors.has(`Actor.${actorId}`)) yield ["a token with no actor", _id];
  for (const { _id, actorId } of rows)
    if (!actors.has(`Actor.${actorId}`)) yield ["a row with no actor", _id];
  for (const { _id, folder } of data.Actor)
    if (folder && !data.Folder.some((each) => each._id === folder))
      yield ["an actor in no folder", _id];
  for (const { combatants = [] } of data.Combat) {
    const keys = combatants.map(({ tokenId, actorId }) => tokenId ?? actorId);
    if (new Set(keys).size < keys.length) yield ["two rows for one combatant", ""];
  }
}

function* brokenLinks(world: World): Iterable<Breach> {
  for (const actor of world.actors.values()) yield* repeatedIds(actor.system, actor.type);
  for (const { system } of [...world.data.Combat, ...world.rows])
    yield* repeatedIds(system, "combat");
  yield* godWeapons(world);
}

export function links(): Rule {
  /** A broken link is blamed on the step that breaks it, and not on those that follow. */
  const known = new Set<string>();

  function* judge(played: Played): Iterable<Breach> {
    const { before, after, step, seats } = played;
    // Only a GM's tab can mend every link.
    if (before === after || !seats.some(({ isGM }) => isGM)) return;
    const isNew = (breach: Breach): boolean =>
      !known.has(breach.join()) && Boolean(known.add(breach.join()));
    const broken = [...brokenLinks(after)].filter(isNew);
    const left = [...orphans(after), ...cutTies(before, after)].filter(isNew);
    // A duplicate repeats its original's data, and the system takes none of it for a link.
    if (step.do === "duplicate actor") return;
    for (const [kind, detail] of step.in === "foundry" ? broken : [...broken, ...left])
      yield [`${causeOf(played)} leaves ${kind}`, detail];
  }
  return () => judge;
}
