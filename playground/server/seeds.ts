/** Builds a world from a seed, which names one of the system's demo fights instead of repeating it. */
import { DEMO_GRID, type Demo } from "../../src/platform/welcome/demo";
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

export interface Seed {
  settings: Data;
  /** A path within the system's folder. */
  demo: string;
  /** The name of the actor that each player owns and has as their character. */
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

/** It keeps its id, as it does when the system imports the demo. */
function importEntry(uuid: string, packs: Packs): Data {
  const [, , pack = "", , id] = uuid.split(".");
  const entry = packs.get(pack)?.find((candidate) => candidate._id === id);
  if (!entry) throw new Error(`The demo names ${uuid}, which is in none of the system's packs.`);
  return applyChanges(deepClone(entry), { folder: null, _stats: { compendiumSource: uuid } });
}

function giveCharacters(world: WorldData, characters: Seed["characters"]): void {
  for (const [key, name] of Object.entries(characters)) {
    const user = world.User.find(({ _id }) => _id === userIdOf(key));
    const actor = world.Actor.find((candidate) => candidate.name === name);
    if (!user || !actor)
      throw new Error(`The seed gives ${name} to ${key}, and one of them does not exist.`);
    applyChanges(actor, { ownership: { [userIdOf(key)]: OWNERSHIP_LEVELS.OWNER } });
    user.character = actor._id;
  }
}

export function growWorld(
  seed: Seed,
  demo: Demo,
  packs: Packs,
  manifest: Manifest,
  newId: NewId,
): WorldData {
  const tokens = demo.tokens.map(({ actor, ...place }) =>
    tokenFromActor(importEntry(actor, packs), { _id: newId(), ...place }),
  );
  const readable = { ownership: { default: OWNERSHIP_LEVELS.OBSERVER } };
  const world = {
    ...emptyWorld(),
    Actor: [...new Set(demo.tokens.map(({ actor }) => actor))].map((uuid) =>
      importEntry(uuid, packs),
    ),
    JournalEntry: demo.journal.map((uuid) => applyChanges(importEntry(uuid, packs), readable)),
    Scene: [
      {
        _id: newId(),
        name: demo.scene,
        active: true,
        grid: { ...manifest.grid, size: DEMO_GRID },
        tokens,
      },
    ],
  };
  giveCharacters(world, seed.characters);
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
