import {
  BRAISE,
  button,
  cards,
  close,
  dealDamage,
  dialog,
  exalOf,
  expectData,
  expectTold,
  form,
  give,
  lastCard,
  posting,
  quick,
  setExal,
  setTable,
  step,
  withActor,
} from "../support/metal";
import { expect, listEntry, openSheet, openTab, targetTokens, test } from "../support/table";

test("a skill, a weapon and a power dragged to the hotbar become macros @both", async ({
  table,
}) => {
  const gm = await setTable(table);
  await give(gm, "Ysolde", { ...BRAISE, name: '"); throw 1; ("' });
  const player = await table.join("player2");
  const sheet = await openSheet(player, "Ysolde");
  const slot = (number) => player.locator(`#hotbar [data-slot="${number}"]`);
  for (const [at, name] of ["Médecin", "throw 1", "Lueur"].entries()) {
    await sheet
      .locator("li", { has: player.getByRole("button", { name }) })
      .first()
      .dragTo(slot(at + 1));
    await expect(slot(at + 1)).toHaveAttribute("aria-label", new RegExp(name));
  }
  await close(sheet);

  await slot(1).click();
  await expect(dialog(player).getByLabel("Compétence")).toHaveValue("physician");
  await close(dialog(player));
  await targetTokens(player, "Garde 1");
  await slot(2).click();
  await expect(dialog(player).locator(".window-title")).toContainText("throw 1");
  await expect(await posting(player, () => slot(3).click())).toContainText("Lueur");
});

test("a journal link rolls for a player and asks for the GM; a wrong one says why", async ({
  table,
}) => {
  const gm = await setTable(table);
  const content =
    "<p>@Test[MEDECIN −2] @Test[ athlète ]{Grimper} @Test[Physician] @Test[cuisine] @Test[larron -13]</p>";
  await gm.evaluate(
    async (html) =>
      void (await JournalEntry.create({
        name: "Notes",
        ownership: { default: 2 },
        pages: [{ name: "Page", text: { content: html } }],
      })),
    content,
  );
  const player = await table.join("player2");
  const journal = await openSheet(player, "Notes");
  await expect(journal.locator(".bm-link")).toHaveText([
    "Médecin −2",
    "Grimper",
    "Médecin",
    "cuisine",
    "larron -13",
  ]);
  await expect(
    await posting(player, () => button(journal, "Médecin −2").click({ modifiers: ["Shift"] })),
  ).toContainText("Médecin · 2 dés");
  await button(journal, "cuisine").click();
  await expectTold(player, /cuisine\s» n’est pas une compétence/);
  await button(journal, "larron -13").click();
  await expectTold(player, "le minimum est -12");

  await button(await openSheet(gm, "Notes"), "Médecin −2").click();
  await expect(await posting(gm, () => button(form(gm), "Demander").click())).toContainText(
    /Médecin −2.*Ragnar.*Ysolde/s,
  );
});

test("Dice So Nice gets red blood dice, and later rolls with their audience", async ({ table }) => {
  const gm = await setTable(table);
  await gm.evaluate(() => {
    window.shown = [];
    game.dice3d = {
      showForRoll: async (roll, _user, _sync, whisper) =>
        window.shown.push([roll.formula, whisper]),
    };
    Hooks.callAll("diceSoNiceReady", { addColorset: (colours) => (window.colours = colours) });
  });
  await button(await openSheet(gm, "Ragnar"), /^Athlète/).click();
  await dialog(gm).getByLabel("Dés de sang").fill("1");
  await dialog(gm).getByLabel("Visibilité du jet").selectOption("blind");
  const card = await posting(gm, () => button(dialog(gm), "Lancer").click());
  await card.getByRole("checkbox").first().check();
  await step(card, /^Relancer avec Force/);

  const gms = await gm.evaluate(() => game.users.filter(({ isGM }) => isGM).map(({ id }) => id));
  await expect.poll(() => gm.evaluate(() => window.shown)).toEqual([["1d6[bloodlust-blood]", gms]]);
  expect(await gm.evaluate(() => game.messages.contents[0].rolls[0].formula)).toBe(
    "1d6[bloodlust-blood] + 2d6",
  );
  expect(await gm.evaluate(() => window.colours)).toMatchObject({
    name: "bloodlust-blood",
    background: "#9b1c20",
  });
});

test("Shift+I applies the latest waiting card, and Shift+U undoes the latest step", async ({
  table,
}) => {
  const gm = await setTable(table);
  await table.forceDice(gm, [2, 4, 3, 3, 1, 1, 3, 1, 2, 3]);
  const attack = await quick(gm, "Ragnar", "Hache", "Garde 1");
  await quick(gm, "Ragnar", /^Athlète/);
  await gm.keyboard.press("Shift+I");
  await expect(button(attack, "Annuler les dégâts")).toBeVisible();
  await expectData(gm, "Garde 1", { ticked: 10 });
  await gm.keyboard.press("Shift+U");
  await expectData(gm, "Garde 1", { ticked: 0 });
  await expect(lastCard(gm)).not.toContainText("Annulé");
});

test("the API offers the rules, and hooks come before and after a test, damage and a fluid effect @both", async ({
  table,
}) => {
  const gm = await setTable(table);
  const player = await table.join("player1");
  const listen = () => {
    window.heard = [];
    for (const name of [
      "preTest",
      "test",
      "preDamage",
      "damage",
      "preFluidEffect",
      "fluidEffect",
    ]) {
      Hooks.on(
        `bloodlust-metal.${name}`,
        (event) => (window.heard.push([name, event]), !window.veto),
      );
    }
  };
  for (const page of [gm, player]) await page.evaluate(listen);
  expect(
    await player.evaluate(
      () => game.system.api.rules.metal.buildPool({ skill: 3, modifier: -1 }).pool,
    ),
  ).toBe(2);

  const actor = await withActor(gm, "Ragnar", ({ uuid }) => uuid);
  await setExal(gm, { dice: 6 });
  await table.forceDice(gm, [2, 2, 2, /* the exal, twice */ 2, 2, 3, 3, 3, 2, 2, 3, 3, 3]);
  const id = await player.evaluate(() =>
    game.system.api.metal.test({ skill: "athlete", quick: true }),
  );
  expect(await gm.evaluate((key) => game.messages.get(key).type, id)).toBe("test");
  await dealDamage(gm, 7, "Ragnar");
  await gm.evaluate(() => game.system.api.metal.endPasse());

  const after = [
    ["test", { ruleset: "metal", actor, skill: "athlete", success: true, qualities: 3 }],
    ["damage", { ruleset: "metal", actor, damage: 7, overrun: 1 }],
    ["fluidEffect", { scene: expect.stringMatching(/^Scene\./), effect: 2, dice: 3 }],
  ];
  await expect.poll(() => player.evaluate(() => window.heard)).toEqual(after);
  expect(await gm.evaluate(() => window.heard.map(([name]) => name))).toEqual([
    "preTest",
    "test",
    "preDamage",
    "damage",
    "preFluidEffect",
    "fluidEffect",
  ]);

  await gm.evaluate(() => (window.veto = true));
  expect(
    await gm.evaluate(
      (uuid) => game.system.api.metal.damage({ targets: [uuid], damage: 1 }),
      actor,
    ),
  ).toBeNull();
  await expectData(gm, "Ragnar", { effort: 3 });
  await setExal(gm, { dice: 6, lasting: [] });
  await gm.evaluate(() => game.system.api.metal.endPasse());
  expect(await exalOf(gm)).toMatchObject({ dice: 5, lasting: [] });
  await expect(cards(gm)).toHaveCount(4);
});

test("actors and items survive export to JSON and import, whole", async ({ table }) => {
  const gm = await setTable(table);
  await give(gm, "Ysolde", BRAISE);
  await quick(gm, "Ysolde", "Voile");
  await dealDamage(gm, 9, "Ysolde");
  await gm.evaluate(async () => {
    await Actor.create({ type: "godWeapon", name: "Copie d’arme" });
    await Actor.create({ type: "character", name: "Copie" });
  });
  const menu = async (name, entry) => {
    await openTab(gm, "actors");
    await listEntry(gm, name).click({ button: "right" });
    await gm.getByRole("menuitem", { name: entry }).click();
  };
  for (const [original, blank] of [
    ["Ysolde", "Copie"],
    ["Braise", "Copie d’arme"],
  ]) {
    const [download] = await Promise.all([gm.waitForEvent("download"), menu(original, /Export/)]);
    const [chooser] = await Promise.all([gm.waitForEvent("filechooser"), menu(blank, /Import/)]);
    await chooser.setFiles(await download.path());
    await expect(listEntry(gm, original)).toHaveCount(2);
    const twins = () =>
      gm.evaluate(
        (name) =>
          [...game.actors, ...game.items]
            .filter((each) => each.name === name)
            .map((each) => [each, ...(each.items ?? [])].map((part) => part.toObject().system)),
        original,
      );
    // The copy gets its name first, and its items in a later write.
    const [exported] = await twins();
    await expect.poll(twins).toEqual([exported, exported]);
  }
});
