/** Builds a world from a seed, which names pack entries instead of repeating them. */
import { applyChanges, asData, deepClone, expandObject, randomID, type Data } from "../shared/data";
import { OWNERSHIP_LEVELS, USER_ROLES } from "../shared/permissions";
import { userIdOf, WORLD_DOCUMENTS, type Manifest, type UserKey, type WorldData } from "../shared/protocol";
import { tokenFromActor } from "../shared/tokens";
import type { Packs } from "./packs";

interface SeedEntry {
  /** `Compendium.<system>.<pack>.<Document>.<id>`. */
  uuid: string;
  changes?: Data;
}

interface SeedActor extends SeedEntry {
  /** The name by which tokens refer to this actor. */
  key: string;
  /** This user owns the actor and has it as their character. */
  user?: UserKey;
  ownership?: Partial<Record<UserKey | "default", keyof typeof OWNERSHIP_LEVELS>>;
}

interface SeedScene {
  name: string;
  changes?: Data;
  tokens: { actor: string; cell: [column: number, row: number]; name?: string; changes?: Data }[];
}

export interface Seed {
  settings?: Data;
  actors?: SeedActor[];
  items?: SeedEntry[];
  journal?: SeedEntry[];
  /** The first is the active one. */
  scenes?: SeedScene[];
}

const GRID_SIZE = 100;

const USERS: [UserKey, string, number][] = [
  ["gm", "MJ", USER_ROLES.GAMEMASTER],
  ["gm2", "MJ 2", USER_ROLES.GAMEMASTER],
  ["player1", "Joueur 1", USER_ROLES.PLAYER],
  ["player2", "Joueur 2", USER_ROLES.PLAYER],
];

export function emptyWorld(): WorldData {
  const world = Object.fromEntries(WORLD_DOCUMENTS.map((name) => [name, [] as Data[]])) as WorldData;
  world.User = USERS.map(([key, name, role]) => ({ _id: userIdOf(key), name, role }));
  return world;
}

function importEntry({ uuid, changes = {} }: SeedEntry, packs: Packs): Data {
  const [, , pack = "", , id] = uuid.split(".");
  const entry = packs.get(pack)?.find((candidate) => candidate._id === id);
  if (!entry) throw new Error(`The world names ${uuid}, which is in none of the system's packs.`);
  const origin = { _id: randomID(), folder: null, _stats: { compendiumSource: uuid } };
  return applyChanges(applyChanges(deepClone(entry), origin), expandObject(changes));
}

function importActor(seed: SeedActor, packs: Packs, world: WorldData): Data {
  const actor = importEntry(seed, packs);
  const levels = { ...(seed.user && { [seed.user]: "OWNER" as const }), ...seed.ownership };
  const ownership = (actor.ownership = asData(actor.ownership));
  for (const [key, level] of Object.entries(levels)) {
    ownership[key === "default" ? key : userIdOf(key)] = OWNERSHIP_LEVELS[level];
  }
  const user = world.User.find(({ _id }) => seed.user && _id === userIdOf(seed.user));
  if (user) user.character = actor._id;
  return actor;
}

function buildScene(seed: SeedScene, actors: Map<string, Data>, manifest: Manifest, active: boolean): Data {
  const tokens = seed.tokens.map(({ actor: key, cell: [column, row], name, changes = {} }) => {
    const actor = actors.get(key);
    if (!actor) throw new Error(`The scene "${seed.name}" places "${key}", which is not among the world's actors.`);
    const place = { _id: randomID(), x: column * GRID_SIZE, y: row * GRID_SIZE, ...(name && { name }) };
    return tokenFromActor(actor, { ...place, ...expandObject(changes) });
  });
  const scene = { _id: randomID(), name: seed.name, active, grid: { ...manifest.grid, size: GRID_SIZE }, tokens };
  return applyChanges(scene, expandObject(seed.changes ?? {}));
}

export function growWorld(seed: Seed, packs: Packs, manifest: Manifest): WorldData {
  const world = emptyWorld();
  const actors = new Map((seed.actors ?? []).map((actor) => [actor.key, importActor(actor, packs, world)]));
  const settings = Object.entries(seed.settings ?? {});
  return {
    ...world,
    Setting: settings.map(([key, value]) => ({ _id: randomID(), key, value: JSON.stringify(value) })),
    Actor: [...actors.values()],
    Item: (seed.items ?? []).map((entry) => importEntry(entry, packs)),
    JournalEntry: (seed.journal ?? []).map((entry) => importEntry(entry, packs)),
    Scene: (seed.scenes ?? []).map((scene, index) => buildScene(scene, actors, manifest, index === 0)),
  };
}
