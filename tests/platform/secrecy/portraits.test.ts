import { change, lastCard, quick, setTable } from "../../support/metal";
import { expect, test } from "../../support/table";

const portraits = (scope) =>
  scope
    .locator(".bm-card-head .bm-face")
    .evaluateAll((faces) =>
      faces.map((face) => face.getAttribute("src")?.split("/").pop() ?? null),
    );

const changeToken = (gm, name, update) =>
  gm.evaluate(
    async ([wanted, changes]) =>
      void (await game.scenes.active.tokens.find((each) => each.name === wanted).update(changes)),
    [name, update],
  );

test("a card shows each viewer the portraits that they may know", async ({ table }) => {
  const gm = await setTable(table);
  const player = await table.join("player1");
  const icon = (name) => `systems/bloodlust-metal/icons/${name}.svg`;
  await change(gm, "Garde 1", { img: icon("monster-grasp") });
  await changeToken(gm, "Garde 1", { "texture.src": icon("guards") });
  await changeToken(gm, "Garde 2", { hidden: true });
  await table.forceDice([1, 2, 2, 1, 2, 2]);

  await quick(gm, "Garde 1", "Lance", "Ragnar");
  await expect.poll(() => portraits(lastCard(gm))).toEqual(["monster-grasp.svg", "barbarian.svg"]);
  await expect.poll(() => portraits(lastCard(player))).toEqual(["guards.svg", "barbarian.svg"]);
  await quick(gm, "Garde 2", "Lance", "Ragnar");
  await expect.poll(() => portraits(lastCard(player))).toEqual([null, "barbarian.svg"]);
});
