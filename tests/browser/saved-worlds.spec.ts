/** Worlds saved by released versions. Every later version must open them whole: never edit or replace one. */
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "./support/table";

const FOLDER = new URL("saved-worlds/", import.meta.url);

/** The stored data of every document that has a model, by UUID, as the system holds it once loaded. */
const loaded = (page) =>
  page.evaluate(() => {
    const actors = [
      ...game.actors,
      ...game.scenes.contents.flatMap(({ tokens }) => tokens.map(({ actor }) => actor)),
    ];
    const combats = game.combats.contents.flatMap((combat) => [combat, ...combat.combatants]);
    const documents = [
      ...actors.flatMap((actor) => [actor, ...actor.items]),
      ...game.items,
      ...game.messages,
      ...combats,
    ];
    return Object.fromEntries(
      documents.map((document) => [document.uuid, document.toObject().system]),
    );
  });

/** The same, from the file. A migration that reshapes data must reshape it here too. */
function saved(world) {
  const under = (name, documents, prefix = "") =>
    documents.map(({ _id, system }) => [`${prefix}${name}.${_id}`, system]);
  const tokens = world.Scene.flatMap(({ _id: scene, tokens }) =>
    tokens.flatMap(({ _id, actorId, delta }) =>
      delta?.system ? [[`Scene.${scene}.Token.${_id}.Actor.${actorId}`, delta.system]] : [],
    ),
  );
  return Object.fromEntries([
    ...["Actor", "Item", "ChatMessage", "Combat"].flatMap((name) => under(name, world[name])),
    ...world.Actor.flatMap(({ _id, items }) => under("Item", items, `Actor.${_id}.`)),
    ...world.Combat.flatMap(({ _id, combatants }) =>
      under("Combatant", combatants, `Combat.${_id}.`),
    ),
    ...tokens.filter(([, system]) => Object.keys(system).length),
  ]);
}

for (const file of readdirSync(FOLDER)) {
  const world = JSON.parse(readFileSync(new URL(file, FOLDER), "utf8"));

  test.describe(file, () => {
    test.use({ world });

    test("opens whole, draws everything, and can be played on @both", async ({ table }) => {
      const gm = await table.join("gm");
      expect(await loaded(gm)).toMatchObject(saved(world));
      expect(table.snapshot().Scene.map(({ flags }) => flags)).toEqual(
        world.Scene.map(({ flags }) => flags),
      );
      await expect(gm.locator("#chat .bm-card")).toHaveCount(world.ChatMessage.length);
      await expect(gm.locator("#combat .combatant")).toHaveCount(world.Combat[0].combatants.length);
      await gm.evaluate(async () => {
        for (const document of game.actors.contents.flatMap((actor) => [actor, ...actor.items])) {
          await (await document.sheet.render({ force: true })).close();
        }
      });

      // The last step was recorded by that version, and must still undo.
      const stepsLeft = () => gm.evaluate(() => game.messages.contents.at(-1).system.steps.length);
      const steps = await stepsLeft();
      await gm.locator("#chat [data-do=undo]").last().click();
      await expect.poll(stepsLeft).toBe(steps - 1);
      await gm.locator("#combat [data-do=nextRound]").click();
      await expect.poll(() => gm.evaluate(() => game.combat.round)).toBe(world.Combat[0].round + 1);
      await expect(gm.locator("#notifications")).toBeEmpty();
    });
  });
}
