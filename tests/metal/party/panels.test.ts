import {
  button,
  change,
  expectData,
  form,
  lastCard,
  posting,
  setTable,
  step,
  tracker,
} from "../../support/metal";
import { expect, test } from "../../support/table";

test("the party panel starts a scene and rests, for one character or all", async ({ table }) => {
  const gm = await setTable(table);
  await change(gm, "Ragnar", {
    "system.effort": 1,
    "system.counters": { fatigue: 4, weakness: 12 },
    "system.preparation": { id: "p", dice: 2 },
  });
  await change(gm, "Ysolde", {
    "system.effort": 0,
    "system.counters.fatigue": 12,
    "system.state": "defeated",
  });
  await button(tracker(gm), "Groupe").click();
  const panel = gm.locator("#bm-party");
  const ragnar = panel.getByRole("row", { name: /Ragnar/ });
  await expect(ragnar).toContainText(/1\s*4\/25\s*12\/25\s*0\/25\s*12/);

  await button(ragnar, "Nouvelle scène").click();
  await expectData(gm, "Ragnar", { effort: 6, preparation: null });
  await button(panel, "Repos pour tous").click();
  await form(gm).getByLabel("Fatigue").fill("5");
  await posting(gm, () => button(form(gm), "Repos").click());
  await posting(gm, () => button(panel, "Nouvelle scène pour tous").click());
  await expect(ragnar).toContainText(/10\s*0\/25/);
  await expectData(gm, "Ysolde", { effort: 3, counters: { fatigue: 7 }, statuses: [] });
  await step(lastCard(gm), "Annuler");
  await expectData(gm, "Ysolde", { effort: 0 });
});

test("the GM screen draws the rules' own tables", async ({ table }) => {
  const gm = await table.join("gm");
  await button(tracker(gm), "Écran").click();
  for (const name of [
    /Extrême −8 … −12/,
    /5 7–10 12–14 15–20/,
    /5–7 Blessure mortelle · Agonie 10 48 h/,
    /10\. Tempête/,
  ]) {
    await expect(gm.locator("#bm-screen").getByRole("row", { name })).toBeVisible();
  }
});
