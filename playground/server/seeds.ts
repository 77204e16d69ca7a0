/** Builds a world from a seed: its own cast, or the system's demo fight. */
import { idOf } from "../../src/platform/core/uuid";
import type { Demo } from "../../src/platform/welcome/demo";
import { applyChanges, asList, deepClone, type Data } from "../shared/data";
import { OWNERSHIP_LEVELS, USER_ROLES } from "../shared/permissions";
import {
  userIdOf,
  WORLD_DOCUMENTS,
  type Manifest,
  type UserKey,
  type WorldData,
  type WorldDocumentName,
} from "../shared/protocol";
import { tokenFromActor } from "../shared/tokens";
import type { Packs } from "./packs";

/** The side of a cell, in pixels. */
const GRID = 100;

/** A bare scene, with the packs' entries that go with it, by UUID. */
interface Cast {
  scene: string;
  journal: string[];
  tokens: { actor: string; name: string; x: number; y: number }[];
}

export interface Seed {
  settings: Data;
  cast: Cast;
  /** The name, in the cast, of the actor that each player owns and has as their character. */
  characters: Partial<Record<UserKey, string>>;
  /** The `system` data of a new combat. */
  combat: Data;
}

type NewId = () => string;

const USERS: [UserKey, string, number][] = [
  ["gm", "MJ", USER_ROLES.GAMEMASTER],
  ["gm2", "MJ 2", USER_ROLES.GAMEMASTER],
  ["player1", "Joueur 1", USER_ROLES.PLAYER],
  ["player2", "Joueur 2", USER_ROLES.PLAYER],
];

export function emptyWorld(): WorldData {
  const world = Object.fromEntries(WORLD_DOCUMENTS.map((name) => [name, [] as Data[]])) as Record<
    WorldDocumentName,
    Data[]
  >;
  world.User = USERS.map(([key, name, role]) => ({ _id: userIdOf(key), name, role }));
  return world;
}

export function withSettings(world: WorldData, settings: Data, newId: NewId): WorldData {
  const added = Object.entries(settings)
    .filter(([key]) => !world.Setting.some((stored) => stored.key === key))
    .map(([key, value]) => ({ _id: newId(), key, value: JSON.stringify(value) }));
  return { ...world, Setting: [...world.Setting, ...added] };
}

/** The entry keeps its id. */
function importEntry(uuid: string, packs: Packs): Data {
  const [, , pack = "", , id] = uuid.split(".");
  const entry = packs.get(pack)?.find((candidate) => candidate._id === id);
  if (!entry) throw new Error(`The seed names ${uuid}, which is in none of the system's packs.`);
  return applyChanges(deepClone(entry), { folder: null, _stats: { compendiumSource: uuid } });
}

function giveCharacters(world: WorldData, { characters, cast }: Seed): void {
  for (const [key, name] of Object.entries(characters)) {
    const user = world.User.find(({ _id }) => _id === userIdOf(key));
    const id = idOf(cast.tokens.find((token) => token.name === name)?.actor ?? "");
    const actor = world.Actor.find(({ _id }) => _id === id);
    if (!user || !actor)
      throw new Error(`The seed gives ${name} to ${key}, and one of them does not exist.`);
    applyChanges(actor, { ownership: { [userIdOf(key)]: OWNERSHIP_LEVELS.OWNER } });
    user.character = actor._id;
  }
}

export function growWorld(seed: Seed, packs: Packs, manifest: Manifest, newId: NewId): WorldData {
  const { cast } = seed;
  const tokens = cast.tokens.map(({ actor, ...place }) =>
    tokenFromActor(importEntry(actor, packs), { _id: newId(), ...place }),
  );
  const readable = { ownership: { default: OWNERSHIP_LEVELS.OBSERVER } };
  const world = {
    ...emptyWorld(),
    Actor: [...new Set(cast.tokens.map(({ actor }) => actor))].map((uuid) =>
      importEntry(uuid, packs),
    ),
    JournalEntry: cast.journal.map((uuid) => applyChanges(importEntry(uuid, packs), readable)),
    Scene: [
      {
        _id: newId(),
        name: cast.scene,
        active: true,
        grid: { ...manifest.grid, size: GRID },
        tokens,
      },
    ],
  };
  giveCharacters(world, seed);
  return withSettings(world, seed.settings, newId);
}

/** The documents that the system's welcome card imports, with the seed's settings and players. */
export function demoWorld(seed: Seed, demo: Demo, newId: NewId): WorldData {
  const world = {
    ...emptyWorld(),
    Actor: demo.actors,
    JournalEntry: demo.journal,
    Scene: [{ ...demo.scene, active: true }],
    Combat: [demo.combat],
  };
  giveCharacters(world, seed);
  return withSettings(world, seed.settings, newId);
}

export function withCombat(world: WorldData, system: Data, newId: NewId): WorldData {
  const combats = world.Scene.map(({ _id: sceneId, tokens }) => {
    const combatants = asList(tokens).map(({ _id, actorId }) => ({
      _id: newId(),
      tokenId: _id,
      sceneId,
      actorId,
    }));
    return { _id: newId(), scene: sceneId, active: true, system, combatants };
  });
  return { ...world, Combat: combats };
}
