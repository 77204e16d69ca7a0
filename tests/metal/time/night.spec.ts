import { expectAccessible } from "../../support/axe";
import {
  activePowers,
  bear,
  BRAISE,
  button,
  cards,
  change,
  dealDamage,
  exalOf,
  expectData,
  lastCard,
  posting,
  quick,
  setExal,
  setTable,
  step,
  withActor,
} from "../../support/metal";
import { clock, field, timeDialog, type } from "../../support/metal-sheets";
import { expect, letTimePass, test } from "../../support/table";

test("a night is previewed, settled on one card and undone, and its rates are remembered", async ({
  table,
}) => {
  const gm = await setTable(table);
  const player = await table.join("player1");
  await gm.evaluate(async () => void (await game.time.advance(14 * 3600)));
  await bear(gm, "Ysolde", BRAISE);
  await quick(gm, "Ysolde", "Voile");
  // Overrun 4: unconscious, with Fatigue 4, Faiblesse 10 and a sequel to treat.
  await dealDamage(gm, 10, "Ragnar");
  await change(gm, "Ysolde", { "system.counters.tension": 5 });
  await change(gm, "Garde 1", { "system.ticked": 7 });
  await setExal(gm, { dice: 5, lasting: ["reinforcement"] });
  await table.settle();
  const names = ["Ragnar", "Ysolde", "Garde 1"];
  const stateOf = (actor) => [actor, ...actor.items].map((each) => each.toObject().system);
  const everyone = () => Promise.all(names.map((name) => withActor(gm, name, stateOf)));
  const before = await everyone();
  const cardCount = await cards(gm).count();

  await letTimePass(gm, "Passer la nuit");
  const night = timeDialog(gm);
  await field(night, "Fatigue").fill("trois");
  await expect(night).toContainText("n’est pas un nombre entier");
  for (const [name, boxes] of Object.entries({
    Fatigue: 3,
    Faiblesse: 1,
    Tension: 2,
    Figurants: 4,
  }))
    await field(night, name).fill(`${boxes}`);
  await field(night, "Guérison longue").fill("10");
  await expect(night).toContainText("Tension 5 → 3");
  await night.getByLabel("Ysolde se repose").uncheck();
  await expect(night).not.toContainText("Tension 5 → 3");
  const ragnar = /faille à 5\s*Fatigue 4 → 1\s*Faiblesse 10 → 9\s*Se réveille\s*Effort 0 → 9/;
  for (const line of [ragnar, /Voile\s» prend fin/, "Compteur 7 → 3", "Exal 5 → 4", /Jour 2, 6\sh/])
    await expect(night).toContainText(line);
  await expectAccessible(gm, ".bm-time-dialog");
  expect(await everyone()).toEqual(before);

  const card = await posting(gm, () => button(night, "Passer la nuit").click());
  await expect(card).toContainText(ragnar);
  await expect(clock(player)).toHaveText(/Jour 2, 6\sh\s00/);
  await expectData(gm, "Ragnar", { effort: 9, statuses: [], wounds: [{ sequel: 5 }] });
  await expectData(gm, "Ysolde", { counters: { tension: 5 } });
  await expectData(gm, "Garde 1", { ticked: 3 });
  expect(await activePowers(gm, "Ysolde")).toEqual([]);
  expect(await exalOf(gm)).toMatchObject({ dice: 4 });
  await expect(lastCard(player)).toContainText(ragnar);
  await expect(lastCard(player)).not.toContainText("Compteur");
  await table.settle();
  await expect(cards(gm)).toHaveCount(cardCount + 1);

  // Undo takes back the night's own hours, and leaves a minute that something else has added.
  await gm.evaluate(async () => void (await game.time.advance(60)));
  await step(card, "Annuler");
  await expect(clock(player)).toHaveText(/Jour 1, 14\sh\s01/);
  await expect.poll(everyone).toEqual(before);
  expect(await exalOf(gm)).toMatchObject({ dice: 5 });

  await letTimePass(gm, "Passer la nuit");
  await expect(field(night, "Fatigue")).toHaveValue("3");
  await night.getByLabel("Plusieurs jours").check();
  await posting(gm, () => type(field(night, "Jours"), "10"));
  await expectData(gm, "Ragnar", { effort: 10, counters: { weakness: 0 }, wounds: [] });
  await expect(clock(gm)).toHaveText(/Jour 11, 14\sh/);
  await expect.poll(() => exalOf(gm)).toMatchObject({ dice: 0 });
});
