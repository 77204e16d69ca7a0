import { bandRows, bear, BRAISE, change, row, setTable, startConflict } from "../../support/metal";
import { addCopies } from "../../support/no-map";
import { expect, test } from "../../support/table";

const PORTRAIT = "portraits/garde.webp";

async function expectBandOf(page, numbers) {
  await expect(bandRows(page).locator(".bm-health")).toHaveText(numbers);
  await expect(bandRows(page).locator("> img")).toHaveAttribute("src", PORTRAIT);
}

test("copies are in order and have their portrait before the start", async ({ table }) => {
  const gm = await setTable(table, { scene: false });
  await change(gm, "Garde", { img: PORTRAIT, "prototypeToken.texture.src": PORTRAIT });
  const player = await table.join("player1", { lag: 100 });
  await addCopies(gm, "Garde", 6);
  for (const page of [gm, player]) await expectBandOf(page, ["1", "2", "3", "4", "5", "6"]);
});

test("so are rows that arrive ahead of their tokens", async ({ table }) => {
  const gm = await setTable(table);
  await gm.evaluate(async (src) => {
    const scene = game.scenes.active;
    const model = scene.tokens.getName("Garde 1").toObject();
    const tokens = [5, 6, 7].map((number) => ({
      ...model,
      _id: `token${number}`.padEnd(16, "0"),
      name: `Garde ${number}`,
      texture: { src },
    }));
    // The rows' ids, which settle ties, run the other way.
    const combatants = tokens.map(({ _id, actorId, name }, index) => ({
      _id: `row${9 - index}`.padEnd(16, "0"),
      tokenId: _id,
      sceneId: scene.id,
      actorId,
      name,
    }));
    await Combat.create({ scene: scene.id, active: true, combatants });
    await scene.createEmbeddedDocuments("Token", tokens, { keepId: true });
  }, PORTRAIT);
  await expectBandOf(gm, ["5", "6", "7"]);
});

test("a god-weapon that a module adds to a fight has a row, with nothing to do", async ({
  table,
}) => {
  const gm = await setTable(table);
  await bear(gm, "Ysolde", BRAISE);
  await startConflict(gm, ["Ragnar", "Ysolde"]);
  await gm.evaluate(async () => {
    const actorId = game.actors.getName("Braise").id;
    await game.combat.createEmbeddedDocuments("Combatant", [{ actorId }]);
  });
  await expect(row(gm, "Braise")).toBeVisible();
  await expect(row(gm, "Braise").locator(".bm-more, .bm-add-state")).toHaveCount(0);
});
