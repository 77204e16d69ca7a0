import AxeBuilder from "@axe-core/playwright";
import { button, change, setTable, startConflict, tracker } from "../../support/metal";
import { test, expect as usualExpect } from "../../support/table";

/** Thousands of fights take a while on a busy machine. */
const expect = usualExpect.configure({ timeout: 30_000 });

test("the forecast follows the conflict and its sliders, and writes nothing", async ({ table }) => {
  test.slow();
  const gm = await setTable(table);
  for (const name of ["Ragnar", "Ysolde"]) await change(gm, name, { "system.usual": [] });
  const attack = { rank: "speciality", high: true, risks: 2 };
  await gm.evaluate(
    (stance) =>
      game.actors
        .find(({ name }) => name === "Garde")
        .update({ "system.attack": stance })
        .then(() => null),
    attack,
  );
  await button(tracker(gm), "Jauger").click();
  const window = gm.locator("#bm-forecast");
  await expect(window.getByRole("alert")).toContainText("Mettez d’abord des figurants au combat");
  await window.getByRole("button", { name: /Fermer|Close/ }).click();

  await startConflict(gm, ["Ragnar", "Ysolde", "Garde 1", "Garde 2", "Garde 3", "Garde 4"]);
  await table.settle();
  const writes = table.writes.length;
  await button(tracker(gm), "Jauger").click();
  const done = window.locator('[aria-busy="false"]');
  const victory = async () =>
    Number(/\d+/.exec(await done.locator('[data-stat="victory"] strong').innerText())[0]);
  await expect(done).toContainText(/Sur 4\s000 combats/);
  await expect(done.locator("tbody th")).toHaveText([
    /Ragnar Hache, 7 dés · défense, 7 dés/,
    /Ysolde Épée, 5 dés · défense, 5 dés/,
  ]);
  await expect(done.locator("td")).toHaveText(Array(8).fill(/\d\s%\s+± \d/));
  await expect(window).toContainText(
    "la tactique, les relances, les pouvoirs à déclencher et l’exal",
  );
  const asItIs = await victory();

  const band = window.getByRole("group", { name: "Garde", exact: true });
  await expect(band.getByLabel("Nombre")).toHaveValue("4");
  await band.getByLabel("Nombre").fill("9");
  await expect.poll(victory).toBeLessThan(asItIs - 10);
  await gm.mouse.move(0, 0);
  const axe = new AxeBuilder({ page: gm }).include("#bm-forecast").setLegacyMode();
  expect((await axe.analyze()).violations.map(({ id }) => id)).toEqual([]);
  const outnumbered = await victory();
  await band.getByLabel("Valeur").press("ArrowLeft");
  await expect.poll(victory).toBeGreaterThan(outnumbered + 10);
  await band.getByLabel("Nombre").press("Home");
  await expect(window.getByRole("alert")).toContainText("quelqu’un de debout dans chaque camp");
  await button(window, "Revenir au combat réel").click();
  await expect(band.getByLabel("Nombre")).toHaveValue("4");
  await expect.poll(victory).toBe(asItIs);
  await table.settle();
  expect(table.writes).toHaveLength(writes);

  await change(gm, "Garde 4", { "system.state": "dead" });
  await expect(band.getByLabel("Nombre")).toHaveValue("3");
  const passes = done.locator('[data-stat="passes"] strong');
  await expect(passes).toHaveText(/^3,/);
  await change(gm, "Ragnar", { "system.effort": 0, "system.counters.fatigue": 20 });
  await expect(passes).toHaveText(/^4/);
});
