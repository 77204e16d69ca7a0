/** What the fights whose gestures are counted share: their cast, and the counter. */
import type { Page } from "@playwright/test";

declare const game: {
  users: { get(id: string): { update(changes: object): Promise<unknown> } };
};
declare const Actor: Creator<{ id: string; toObject(): { prototypeToken: object } }>;
declare const Scene: Creator<{ id: string; tokens: { contents: Token[] } }>;
declare const Combat: Creator<unknown>;
interface Creator<Made> {
  create(data: object): Promise<Made>;
}
interface Token {
  id: string;
  actorId: string;
}

/** The playground has two players: its second GM is made the third. */
export const PLAYERS = [
  { key: "player1", id: "player1000000000", name: "Hrolf" },
  { key: "player2", id: "player2000000000", name: "Sahia" },
  { key: "gm2", id: "gm20000000000000", name: "Tiberio" },
] as const;

interface Foe {
  name: string;
  value: number;
  count: number;
}

/** Gives each of these players a character, and puts them all in a combat with the foes. */
export async function createCast(
  gm: Page,
  players: readonly { id: string; name: string }[],
  foes: Foe[],
): Promise<void> {
  await gm.evaluate(
    async ({ players, foes }) => {
      const actors = [];
      for (const { id, name } of players) {
        const actor = await Actor.create({
          type: "character",
          name,
          ownership: { default: 1, [id]: 3 },
          // They have fought before: a first attack or defence opens the roll window.
          system: { skills: { swordsman: 4 }, usual: [{ id: "defence" }, { id: "anyArm" }] },
          items: [
            { type: "weapon", name: "Hache", system: { menace: 3, cover: 1 } },
            { type: "aspect", name: "Fureur du Nord", system: { score: 4 } },
          ],
        });
        await game.users.get(id).update({ role: 1, character: actor.id });
        actors.push(actor);
      }
      for (const { name, value, count } of foes) {
        const foe = await Actor.create({
          type: "figurant",
          name,
          system: { value },
          items: [{ type: "weapon", name: "Épieu", system: { menace: 3, cover: 1 } }],
        });
        actors.push(...Array<typeof foe>(count).fill(foe));
      }
      const tokens = actors.map((actor, index) => ({
        ...actor.toObject().prototypeToken,
        actorId: actor.id,
        level: "defaultLevel0000",
        x: 100 * (index % 4),
        y: 100 * Math.floor(index / 4),
      }));
      const scene = await Scene.create({ name: "Gué", active: true, tokens });
      const combatants = scene.tokens.contents.map(({ id, actorId }) => ({
        tokenId: id,
        sceneId: scene.id,
        actorId,
      }));
      await Combat.create({ scene: scene.id, active: true, combatants });
    },
    { players, foes },
  );
}

/** Counts the clicks and keys that reach the page from now on. */
export async function countGestures(page: Page): Promise<() => Promise<number>> {
  const counter = await page.evaluateHandle(() => {
    const seen = { count: 0 };
    for (const type of ["pointerdown", "keydown"])
      window.addEventListener(type, () => (seen.count += 1), { capture: true });
    return seen;
  });
  return () => counter.evaluate(({ count }) => count);
}
