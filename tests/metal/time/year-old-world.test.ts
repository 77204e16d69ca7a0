import { aged, walksDuring } from "../../support/aged-world";
import {
  button,
  cards,
  dealDamage,
  expectData,
  HIT,
  lastCard,
  posting,
  quick,
  setTable,
  step,
} from "../../support/metal";
import { field, timeDialog } from "../../support/metal-sheets";
import { expect, letTimePass, test } from "../../support/table";

/** Ragnar's wound is the oldest card of all, and 4 scenes hold 40 wounded tokens. */
async function agedTable(table) {
  const first = await setTable(table, { layout: "both" });
  await dealDamage(first, 7, "Ragnar");
  await dealDamage(first, 1, "Garde 2");
  await table.settle();
  await first.close();
  await table.settle();
  table.load(aged(table.snapshot(), { cards: 12, actors: 40, scenes: 4 }));
  const gm = await table.join("gm", { folding: true });
  // Its start-up goes through the whole world.
  await table.wait(10_000);
  return gm;
}

const lastStored = (table) => table.snapshot().ChatMessage.at(-1);

async function passNight(gm, boxes) {
  await letTimePass(gm, "Passer la nuit");
  await field(timeDialog(gm), "Figurants").fill(`${boxes}`);
  return posting(gm, () => button(timeDialog(gm), "Passer la nuit").click());
}

test("a scene or a night that changes nobody rests on nobody, and walks the actors a few times", async ({
  table,
}) => {
  const gm = await agedTable(table);
  const newScene = () => posting(gm, () => letTimePass(gm, "Nouvelle scène"));
  await newScene();
  await table.settle();

  const scene = await walksDuring(gm, newScene);
  expect(scene.actors.ours.length).toBeGreaterThan(0);
  expect(scene.actors.ours.length).toBeLessThan(10);
  expect(lastStored(table).system.steps).toMatchObject([{ reads: [], changes: "[]" }]);

  await letTimePass(gm, "Passer la nuit");
  const night = await walksDuring(gm, () =>
    posting(gm, () => button(timeDialog(gm), "Passer la nuit").click()),
  );
  expect(night.actors.ours.length).toBeLessThan(10);
  await table.settle();
  const [{ reads, changes }] = lastStored(table).system.steps;
  expect(reads).toEqual([]);
  expect(JSON.parse(changes).map(({ uuid }) => uuid)).toEqual(["WorldClock"]);
});

test("a healing night names the party, counts the rest for the GM, and is undone whole", async ({
  table,
}) => {
  const gm = await agedTable(table);
  const player = await table.join("player1");
  const wounded = () =>
    gm.evaluate(
      () =>
        game.scenes.contents
          .flatMap(({ tokens }) => tokens.contents)
          .filter(({ actor }) => actor.system.ticked > 0).length,
    );
  expect(await wounded()).toBe(41);
  const card = await passNight(gm, 5);
  await expect(card.locator(".bm-recovery")).toHaveText([/Ragnar\s*Effort/]);
  await expect(card).toContainText("41 autres");
  await expect(lastCard(player)).toContainText("Ragnar");
  await expect(lastCard(player)).not.toContainText("autres");
  await expect.poll(wounded).toBe(0);
  await step(card, "Annuler");
  await expect.poll(wounded).toBe(41);
});

test("a hit, a tick and an undo walk neither the chat nor the scenes", async ({ table }) => {
  const gm = await agedTable(table);
  const ours = async (action) => {
    const { messages, scenes } = await walksDuring(gm, () => action().then(() => table.settle()));
    return [...messages.ours, ...scenes.ours];
  };
  const oldest = cards(gm).filter({ hasText: "Ragnar" }).first();
  await oldest.locator(".bm-fold").click();
  expect(await ours(() => step(oldest, "Annuler"))).toEqual([]);
  await expectData(gm, "Ragnar", { wounds: [] });

  await table.forceDice(HIT);
  const hit = async () => step(await quick(gm, "Ragnar", "Hache", "Garde 1"), "Appliquer");
  expect(await ours(hit)).toEqual([]);
  await expectData(gm, "Garde 1", { ticked: 10 });
  expect(await ours(() => gm.evaluate(() => game.time.advance(3600)))).toEqual([]);
});
