/** The server's copy of the world, as the rules read it. They ask the system nothing about it. */
import type { WorldData } from "../../playground/shared/protocol";
import { actorWithDelta } from "../../playground/shared/tokens";

export const SYSTEM_ID = "bloodlust-metal";

export class World {
  /** The world's actors and those of its unlinked tokens, by UUID. The latter have a `token`. */
  readonly actors = new Map();
  /** Each with its `scene`'s id. */
  readonly tokens;
  readonly rows;

  constructor(readonly data: WorldData) {
    for (const actor of data.Actor) this.actors.set(`Actor.${actor._id}`, actor);
    this.rows = data.Combat.flatMap(({ combatants }) => combatants ?? []);
    this.tokens = data.Scene.flatMap(({ _id, tokens }) =>
      (tokens ?? []).map((token) => ({ ...token, scene: _id })),
    );
    for (const token of this.tokens) {
      const base = this.actor(token.actorId);
      if (!base || token.actorLink) continue;
      const uuid = `Scene.${token.scene}.Token.${token._id}.Actor.${base._id}`;
      this.actors.set(uuid, { ...actorWithDelta(base, token.delta), _id: base._id, token });
    }
  }

  actor(id: string) {
    return this.actors.get(`Actor.${id}`);
  }

  card(id: string | undefined) {
    return this.data.ChatMessage.find(({ _id }) => _id === id);
  }

  /** Every step that a card can undo. */
  get steps(): { id: string; command: string; target: string; changes: string }[] {
    return this.data.ChatMessage.flatMap(({ system }) => system?.steps ?? []);
  }

  setting(key: string): unknown {
    const stored = this.data.Setting.find((setting) => setting.key === `${SYSTEM_ID}.${key}`);
    return stored && JSON.parse(stored.value);
  }
}

/** What the server and the engine note for themselves, and what the system works out again after any change. */
const BOOKKEEPING = new Set(["_stats", "receipts", "delta", "token", "sort", "version"]);

/** Every value by its path. An empty one is left out, as storing a default changes nothing. */
function flatten(value: unknown, path: string, flat: Map<string, unknown>): void {
  if (typeof value !== "object" || value === null) return void (value && flat.set(path, value));
  for (const [key, inner] of Object.entries(value))
    if (!BOOKKEEPING.has(key)) flatten(inner, `${path}.${inner?._id ?? key}`, flat);
}

/** What the world holds of the game: all but its chat and its users. */
function contentOf({ data, actors }: World): Map<string, unknown> {
  const flat = new Map<string, unknown>();
  for (const [uuid, { effects = [], ...actor }] of actors) {
    const statuses = effects
      .flatMap((effect) => effect.statuses ?? [])
      .sort()
      .join();
    const outside = effects.filter((effect) => !effect.statuses?.length);
    flatten({ ...actor, statuses, effects: outside }, uuid, flat);
  }
  for (const name of ["Item", "Scene", "Combat", "Folder"]) flatten(data[name], name, flat);
  for (const { key, value } of data.Setting) flatten(JSON.parse(value), `Setting.${key}`, flat);
  return flat;
}

export interface Difference {
  path: string;
  was: unknown;
  is: unknown;
}

export function differences(before: World, after: World): Difference[] {
  if (before === after) return [];
  const [was, is] = [contentOf(before), contentOf(after)];
  return [...new Set([...was.keys(), ...is.keys()])]
    .filter((path) => was.get(path) !== is.get(path))
    .map((path) => ({ path, was: was.get(path), is: is.get(path) }));
}

/** The system's own memory, which no undo takes back: what a form held last time, and how an actor left play. */
export const isRemembered = (path: string): boolean =>
  /^Setting\.[\w-]+\.(recoveryRates|usedConditions|lastGuises)/.test(path);

export const sayDifferences = (found: Difference[]): string =>
  found
    .slice(0, 4)
    .map(({ path, was, is }) => `${path}: ${was} → ${is}`.slice(0, 220))
    .join("; ");

/** A path with no id or index, which names a kind of fault. */
export const kindOfPath = (path: string): string =>
  path.replace(/^Scene\.\w+\.Token\.\w+\./, "").replace(/\.(\w{16}|\d+)\b/g, "");
