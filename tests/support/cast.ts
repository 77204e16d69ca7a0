/**
 * A Métal table with round numbers, so that tests can work results out by hand.
 *
 * Ragnar (player1): Ferrailleur 4, Hache (menace 3, cover 1), armour 1, so rupture 6.
 * Ysolde (player2): Ferrailleur 3, Orateur 4, Médecin 4, Porteur 3, Épée (menace 2, cover 2), rupture 4.
 * Garde 1 to 4, unlinked: Valeur 2, armour 2, so rupture 4; 3 dice; 4 lines of 5 boxes; Lance (menace 2, cover 1).
 */
import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { OUTPUT } from "../../playground/headless/paths";
import type { Table, WorldData } from "./table";

const SNAPSHOT = `${OUTPUT}/cast.json`;

interface Named {
  id: string;
  name: string;
  toObject(): { prototypeToken: object };
}
declare const game: {
  users: { id: string; isGM: boolean; update(changes: object): Promise<unknown> }[];
  actors: Named[];
};
declare const Actor: { create(data: object): Promise<Named> };
declare const Scene: typeof Actor;

const aspect = (name: string, score: number, flaw = false): object => ({
  type: "aspect",
  name,
  system: { score, flaw },
});
const weapon = (name: string, menace: number, cover: number, more = {}): object => ({
  type: "weapon",
  name,
  system: { menace, cover, ...more },
});

/** Both have defended before, with no aspect, so that one click rolls their defence. */
const usual = [{ id: "defence" }, { id: "socialDefence" }];

const CAST = [
  {
    player: 0,
    type: "character",
    name: "Ragnar",
    system: { skills: { swordsman: 4, athlete: 3, marksman: 3, orator: 2 }, usual },
    items: [
      weapon("Hache", 3, 1),
      weapon("Arc", 1, 0, { skill: "marksman", range: 30, projectile: true }),
      { type: "armour", name: "Cuir", system: { protection: 1 } },
      ...[
        aspect("Force", 3),
        aspect("Tenace", 2),
        aspect("Fleuve", 2),
        aspect("Chance", 1),
        aspect("Genou", 2, true),
      ],
    ],
  },
  {
    player: 1,
    type: "character",
    name: "Ysolde",
    system: { skills: { swordsman: 3, orator: 4, physician: 4, bearer: 3, athlete: 2 }, usual },
    items: [weapon("Épée", 2, 2), aspect("Escrime", 2)],
  },
  {
    type: "figurant",
    name: "Garde",
    system: { value: 2, armour: 2 },
    items: [weapon("Lance", 2, 1)],
  },
];

/** In metres from Ysolde: Ragnar 2, the guards 3, 10, 15 and 16. */
const PLACES: Record<string, [number, number]> = {
  Ragnar: [0, 2],
  Ysolde: [0, 0],
  "Garde 1": [3, 0],
  "Garde 2": [10, 0],
  "Garde 3": [9, 12],
  "Garde 4": [16, 0],
};

async function createCast(gm: Page): Promise<void> {
  await gm.evaluate(
    async ({ cast, places }) => {
      const players = game.users.filter((user) => !user.isGM);
      for (const { player, ...data } of cast) {
        const user = player === undefined ? undefined : players[player];
        const actor = await Actor.create({
          ...data,
          ...(user && { ownership: { default: 1, [user.id]: 3 } }),
        });
        await user?.update({ character: actor.id });
      }
      const tokens = Object.entries(places).map(([name, [x, y]]) => {
        const actor = game.actors.find((candidate) => name.startsWith(candidate.name));
        return {
          ...actor?.toObject().prototypeToken,
          name,
          actorId: actor?.id,
          level: "defaultLevel0000",
          x: x * 100,
          y: y * 100,
        };
      });
      await Scene.create({
        name: "Cour",
        active: true,
        grid: { size: 100, distance: 1, units: "m" },
        tokens,
      });
    },
    { cast: CAST, places: PLACES },
  );
}

/** A new build removes the snapshot, so only a change to this file can outdate it. */
export const isCastSaved = (): boolean =>
  existsSync(SNAPSHOT) && statSync(SNAPSHOT).mtimeMs > statSync(new URL(import.meta.url)).mtimeMs;

/** Has today's system create the cast at an empty table. */
export async function createCastWorld(table: Table): Promise<WorldData> {
  await createCast(await table.join("gm"));
  await table.settle();
  const world = table.snapshot();
  // The GM's flags name a leading tab, for which the next one would wait.
  for (const user of world.User) delete user.flags;
  world.Setting = world.Setting.filter(
    ({ key }) => !String(key).startsWith("bloodlust-metal.welcome"),
  );
  return world;
}

/** Saves the world that every test starts from. */
export async function saveCast(table: Table): Promise<void> {
  writeFileSync(SNAPSHOT, JSON.stringify(await createCastWorld(table)));
}

export function castWorld({ scene }: { scene: boolean }): WorldData {
  const world = JSON.parse(readFileSync(SNAPSHOT, "utf8"));
  return scene ? world : { ...world, Scene: [] };
}
