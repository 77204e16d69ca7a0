import fc from "fast-check";
import {
  bear,
  BRAISE,
  button,
  cards,
  change,
  close,
  dataOf,
  dealDamage,
  dialog,
  exalOf,
  expectData,
  expectTold,
  form,
  lastCard,
  posting,
  quick,
  row,
  setExal,
  setTable,
  startConflict,
  step,
  tracker,
  withActor,
} from "../../support/metal";
import { expect, letTimePass, openSheet, test } from "../../support/table";

const NAMES = ["Ragnar", "Ysolde", "Garde 1", "Garde 2"];

/** All that commands may change. */
const stateOf = (page) =>
  page.evaluate(() => ({
    exal: game.system.api.metal.exal(),
    ledgers: game.combat.combatants.map(({ system }) => system.ledger),
    actors: game.scenes.active.tokens.map(({ actor }) => ({
      system: actor.toObject().system,
      items: actor.items.map((item) => item.toObject().system),
      statuses: [...actor.statuses],
    })),
  }));

/** Starts something, or presses one of the buttons that the cards offer. */
async function move(page, { kind, who, whom, size }) {
  if (kind === "press") {
    const buttons = page
      .locator("#chat")
      .locator(
        "[data-do='metal.apply'], [data-do='metal.facilities'], [data-do='metal.decline'], [data-do='metal.defend']",
      );
    const count = await buttons.count();
    if (count) await buttons.nth(size % count).dispatchEvent("click");
  }
  await page.evaluate(
    async ([action, names, damage]) => {
      const [actor, target] = names.map(
        (name) => game.scenes.active.tokens.find((token) => token.name === name).actor,
      );
      const { metal } = game.system.api;
      const weapon = actor.items.find(({ type }) => type === "weapon").uuid;
      if (action === "attack")
        await metal.attack({ actor: actor.uuid, weapon, targets: [target.uuid], quick: true });
      if (action === "damage") await metal.damage({ targets: [target.uuid], damage });
      if (action === "power")
        await metal.power({
          actor: actor.uuid,
          power: damage % 2 ? "glow000000000000" : "veil000000000000",
        });
      if (action === "passe") await metal.endPasse();
      // A command that is refused, to wait for those before it in the queue.
      await metal.damage({ targets: [], damage: 1 });
    },
    [kind, [who, whom], size],
  );
}

const moves = fc.array(
  fc.record({
    kind: fc.constantFrom(
      "attack",
      "attack",
      "press",
      "press",
      "press",
      "damage",
      "power",
      "passe",
    ),
    who: fc.constantFrom(...NAMES),
    whom: fc.constantFrom(...NAMES),
    size: fc.integer({ min: 1, max: 7 }),
  }),
  { minLength: 25, maxLength: 25 },
);

for (const [seed, sequence] of fc.sample(moves, { seed: 7, numRuns: 3 }).entries()) {
  test(`undoing every command of random sequence ${seed + 1} restores the first state`, async ({
    table,
  }) => {
    const gm = await setTable(table);
    for (const name of ["Ysolde", "Garde 1"]) await bear(gm, name, BRAISE);
    await setExal(gm, { dice: 7 });
    await startConflict(gm, NAMES);
    await table.forceDice(
      fc.sample(fc.noBias(fc.integer({ min: 1, max: 6 })), { seed, numRuns: 600 }),
    );
    const first = await stateOf(gm);

    for (const each of sequence) await move(gm, each);
    expect(await stateOf(gm)).not.toEqual(first);

    const latest = () =>
      gm.evaluate(() => {
        const times = game.messages.contents.map(({ system }) => system.lastStep?.at ?? 0);
        return times.lastIndexOf(Math.max(...times));
      });
    for (let at = await latest(); at > 0; at = await latest())
      await step(cards(gm).nth(at), /^Annuler(?! pour)/);
    await expect.poll(() => stateOf(gm)).toEqual(first);
  });
}

const undoOffer = (page) => form(page).filter({ hasText: "Annuler aussi ce qui a suivi" });

test("undoing the first of two hits names the second, and undoes both or neither", async ({
  table,
}) => {
  const gm = await setTable(table);
  const [first, second] = [await dealDamage(gm, 11, "Ragnar"), await dealDamage(gm, 11, "Ragnar")];
  await button(first, "Annuler").click();
  await expect(undoOffer(gm).getByRole("listitem")).toHaveText([/Ragnar.*11 dégâts/]);
  await close(undoOffer(gm));
  await expectData(gm, "Ragnar", { state: "dying", wounds: [{}, {}] });

  await button(first, "Annuler").click();
  await button(undoOffer(gm), "Annuler les deux").click();
  await expectData(gm, "Ragnar", { state: "standing", effort: 10, wounds: [], statuses: [] });
  for (const card of [first, second]) await expect(card).toContainText("Annulé");
});

test("a guard whom two hits felled does not stand up when only the first is undone", async ({
  table,
}) => {
  const gm = await setTable(table);
  const first = await dealDamage(gm, 7, "Garde 1");
  await dealDamage(gm, 7, "Garde 1");
  const felled = await dataOf(gm, "Garde 1");
  expect(felled.ticked).toBe(20);
  await button(first, "Annuler").click();
  await expect(undoOffer(gm)).toBeVisible();
  expect(await dataOf(gm, "Garde 1")).toEqual(felled);
});

test("damage is not undone from under a new scene, nor from under a typed value", async ({
  table,
}) => {
  const gm = await setTable(table);
  const damage = await dealDamage(gm, 5, "Ragnar");
  const scene = await posting(gm, () => letTimePass(gm, "Nouvelle scène"));
  await button(damage, "Annuler").click();
  await expect(undoOffer(gm)).toContainText("Nouvelle scène");
  await close(undoOffer(gm));
  await expectData(gm, "Ragnar", { effort: 10 });

  await step(scene, "Annuler");
  await change(gm, "Ragnar", { "system.effort": 7 });
  await button(damage, "Annuler").click();
  await expectTold(gm, "une valeur a été modifiée depuis");
  await expectData(gm, "Ragnar", { effort: 7 });
});

test("one target is undone alone, and a deleted one holds up no other", async ({ table }) => {
  const gm = await setTable(table);
  const card = await dealDamage(gm, 2, "Garde 1", "Garde 2", "Garde 3");
  await step(card, "Annuler pour Garde 2 seulement");
  await expectData(gm, "Garde 2", { ticked: 0 });
  await expectData(gm, "Garde 1", { ticked: 2 });
  await step(card, "Appliquer");
  await expectData(gm, "Garde 2", { ticked: 2 });
  await step(card, "Annuler les dégâts");

  await withActor(gm, "Garde 3", async (actor) => void (await actor.token.delete()));
  await step(card, "Annuler");
  for (const name of ["Garde 1", "Garde 2"]) await expectData(gm, name, { ticked: 0 });
  await expect(card).toContainText("a été laissé de côté");
});

test("an attack is undone although its attacker's token and the combat are gone", async ({
  table,
}) => {
  const gm = await setTable(table);
  await startConflict(gm, ["Ragnar", "Garde 1"]);
  const card = await quick(gm, "Garde 1", "Lance", "Ragnar");
  await withActor(gm, "Garde 1", async (actor) => void (await actor.token.delete()));
  await gm.evaluate(async () => void (await game.combat.delete()));
  await step(card, "Annuler");
  await expect(card).toContainText("Annulé");
});

test("a player takes back an attack that only they can see", async ({ table }) => {
  const gm = await setTable(table);
  await startConflict(gm, ["Ragnar", "Garde 1"]);
  const player = await table.join("player1");
  await player.locator("#roll-mode").selectOption("selfroll");
  await step(await quick(player, "Ragnar", "Hache", "Garde 1"), "Annuler");
  await expect(button(row(player, "Ragnar"), "Dépenser une action")).toHaveCount(2);
});

test("the birth of a god-weapon is not undone once the GM has written on it", async ({ table }) => {
  const gm = await setTable(table);
  await setExal(gm, { dice: 10 });
  await table.forceDice(Array(9).fill(2));
  const breach = await posting(gm, () => gm.evaluate(() => game.system.api.metal.endPasse()));
  await step(breach, /Arme-Dieu/);
  const write = (notes) =>
    gm.evaluate(async (text) => {
      const born = [...game.items, ...game.actors].find(({ type }) => type === "godWeapon");
      await born.update({ "system.notes": text });
    }, notes);
  await write("<p>Elle parle aux morts.</p>");
  await button(breach, /^Annuler/).click();
  await expectTold(gm, "ce travail serait perdu");
  await write("");
  await step(breach, /^Annuler/);
  expect(
    [...table.snapshot().Item, ...table.snapshot().Actor].map(({ type }) => type),
  ).not.toContain("godWeapon");
});

test("a combat that was brought back can be ended again, and its passe with it", async ({
  table,
}) => {
  const gm = await setTable(table);
  await startConflict(gm, ["Ragnar"]);
  await step(await posting(gm, () => button(tracker(gm), "Terminer").click()), "Annuler");
  await setExal(gm, { dice: 3 });
  await button(tracker(gm), "Terminer").click();
  await expect(tracker(gm)).toContainText("Aucun combat");
  expect((await exalOf(gm)).dice).toBe(2);
});

test("a passe whose end was undone ends again", async ({ table }) => {
  const gm = await setTable(table);
  await setExal(gm, { dice: 3 });
  await startConflict(gm, ["Ragnar"]);
  const endPasse = () => posting(gm, () => button(tracker(gm), "Passe suivante").click());
  await step(await endPasse(), "Annuler");
  await expect(tracker(gm)).toContainText("Passe 2");
  await button(tracker(gm), "Tour précédent").click();
  await expect(tracker(gm)).toContainText("Passe 1");
  await expect(await endPasse()).toContainText("3 → 2");
});

test("a wound lands even if the start of its combat was undone", async ({ table }) => {
  const gm = await setTable(table);
  await startConflict(gm, ["Ragnar"]);
  await dealDamage(gm, 9, "Ragnar");
  await step(cards(gm).first(), "Annuler");
  await button(tracker(gm), "Abandonner").click();
  await expectData(gm, "Ragnar", { counters: { weakness: 5 } });
});

test("bought actions and given help cannot be taken back once used", async ({ table }) => {
  const gm = await setTable(table);
  await startConflict(gm, ["Ragnar"]);
  await row(gm, "Ragnar").locator("summary").click();
  const purchase = await posting(gm, () => button(row(gm, "Ragnar"), /^Force/).click());
  for (const left of [3, 2, 1]) {
    await button(row(gm, "Ragnar"), "Dépenser une action").first().click();
    await expect(button(row(gm, "Ragnar"), "Dépenser une action")).toHaveCount(left);
  }
  await button(purchase, "Annuler").click();
  await expectTold(gm, "cela a déjà servi");
  await expectData(gm, "Ragnar", { effort: 7 });

  const leader = await table.join("player2");
  await button(await openSheet(leader, "Ysolde"), /^Athlète/).click();
  const call = await posting(gm, () => button(dialog(leader), "Demander de l’aide").click());
  const helper = await table.join("player1");
  await button(lastCard(helper), "Aider").click({ modifiers: ["Shift"] });
  await expect(call).toContainText("+2 dés");
  const rolled = await posting(gm, () => button(call, "Lancer").click());
  await button(helper, "Annuler l’aide").click();
  await expectTold(helper, /déjà servi à «\sYsolde.*seul le MJ/);
  await step(rolled, "Annuler");
  await step(call, "Annuler l’aide");
  await expect(call).toContainText("Personne n’aide");
});
