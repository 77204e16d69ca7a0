import {
  bear,
  borneBy,
  BRAISE,
  button,
  change,
  close,
  dataOf,
  expectData,
  expectTold,
  form,
  posting,
  setTable,
  sheetOf,
  step,
  tracker,
  withActor,
} from "../../support/metal";
import { unfold } from "../../support/metal-sheets";
import { expect, openSheet, openTokenSheet, test } from "../../support/table";

async function type(field, text) {
  await field.fill(text);
  await field.press("Enter");
}

test("a figurant marked unique has a linked token, which keeps its state", async ({ table }) => {
  const gm = await setTable(table);
  const linked = () =>
    gm.evaluate(() =>
      game.scenes.active.tokens
        .filter(({ actorLink, actor }) => actorLink && actor.type === "figurant")
        .map(({ actor }) => [actor.name, actor.system.ticked, actor.items.size]),
    );
  const mark = async (name) => {
    const sheet = await sheetOf(gm, name);
    await button(sheet, "Modifier").click();
    const card = await posting(gm, () => sheet.getByLabel("Unique").click());
    await table.settle();
    return card;
  };
  await change(gm, "Garde 2", { "system.ticked": 3 });
  await bear(gm, "Garde 2", BRAISE);
  const card = await mark("Garde 2");
  expect(await linked()).toEqual([["Garde 2", 3, 1]]);
  expect(await borneBy(gm, "Garde 2")).toEqual(["Braise"]);
  await expect(gm.locator(".bm-figurant")).toHaveCount(0);
  await step(card, "Annuler");
  expect(await linked()).toEqual([]);
  await expectData(gm, "Garde 2", { ticked: 3 });

  await gm.evaluate(async () => {
    const others = game.scenes.active.tokens.filter(({ name }) => /Garde [134]/.test(name));
    await game.scenes.active.deleteEmbeddedDocuments(
      "Token",
      others.map(({ id }) => id),
    );
  });
  await mark("Garde");
  expect(await linked()).toEqual([["Garde", 3, 1]]);
  await expect(gm.getByRole("checkbox", { name: "Unique" })).toBeChecked();
});

test("a new actor is usable at once, with token defaults @both", async ({ table }) => {
  const gm = await table.join("gm");
  const made = await gm.evaluate(async () => {
    const actors = [
      await Actor.create({ type: "character", name: "A" }),
      await Actor.create({ type: "figurant", name: "B" }),
    ];
    return actors.map(({ prototypeToken: { actorLink, bar1 }, system }) => [
      actorLink,
      bar1.attribute,
      system.version,
    ]);
  });
  expect(made).toEqual([
    [true, "effortBar", 3],
    [false, "boxesLeft", 3],
  ]);
  const sheet = await openSheet(gm, "A");
  await expect(sheet.locator(".bm-skills button")).toHaveCount(25);
  await expect(
    await posting(gm, () => button(sheet, /^Soldat/).click({ modifiers: ["Shift"] })),
  ).toContainText("1 dé");
});

test("boxes tick and clear, and the threshold follows", async ({ table }) => {
  await setTable(table);
  const player = await table.join("player1");
  const sheet = await openSheet(player, "Ragnar");
  await unfold(sheet, "weakness");
  await unfold(sheet, "tension");
  const box = sheet.getByRole("checkbox", { name: "Faiblesse, case 12 sur 25" });
  await box.click();
  await expect(sheet.locator("[data-stat=threshold]")).toContainText("12");
  await box.click();
  await expect(sheet.locator("[data-stat=threshold]")).toContainText("9");
  await sheet.getByRole("checkbox", { name: "Tension, case 25 sur 25" }).click();
  await expectData(player, "Ragnar", {
    counters: { weakness: 11, tension: 25 },
    statuses: ["exhausted"],
  });
  await button(sheet, /^\+6 Effort/).click();
  await expectTold(player, "plus assez de cases libres");
  await sheet.getByRole("checkbox", { name: "Tension, case 25 sur 25" }).click();
  await expectData(player, "Ragnar", { statuses: [] });
  await button(sheet, /^\+6 Effort/).click();
  await expectData(player, "Ragnar", { effort: 16, counters: { fatigue: 1 } });
});

test("a counter grows a line at a time, and unfolds to its last box", async ({ table }) => {
  const gm = await setTable(table);
  const sheet = await openSheet(gm, "Ragnar");
  const boxes = sheet.locator("[data-counter=fatigue]").getByRole("checkbox");
  await expect(boxes).toHaveCount(1);
  for (const drawn of [11, 20, 25]) {
    await boxes.last().click();
    await expect(boxes).toHaveCount(drawn);
  }
  await boxes.first().click();
  await expect(boxes).toHaveCount(11);
  await button(sheet, "1/25").click();
  await change(gm, "Ragnar", { "system.counters.fatigue": 0 });
  await expect(button(sheet.locator("[data-counter=fatigue]"), "0/25")).toBeVisible();
  await expect(boxes).toHaveCount(25);
  await button(sheet.locator("[data-counter=fatigue]"), "0/25").click();
  await expect(boxes).toHaveCount(1);
});

test("a bearer's sheet leads with trained skills, and its weapons say their dice", async ({
  table,
}) => {
  const gm = await setTable(table);
  await bear(gm, "Ragnar", BRAISE);
  const sheet = await openSheet(gm, "Ragnar");
  await expect(sheet.locator(".window-title")).toHaveText(/^Personnage\s: Ragnar$/);
  await expect(sheet.locator(".bm-skills button:visible")).toHaveText([
    "Ferrailleur 4",
    "Athlète 3",
    "Tireur 3",
    "Orateur 2",
  ]);
  await sheet.getByText("Les autres compétences").click();
  await expect(sheet.locator(".bm-skills button:visible")).toHaveCount(25);

  // Ferrailleur 4, and the god-weapon's die in combat.
  await expect(button(sheet, "Braise")).toContainText("5 dés");
  await expect(button(sheet, "Mains nues")).toContainText("1 dé");
  await button(sheet, "Modifier").click();
  await button(sheet, "Terminé").click();
  await expect(button(sheet, "Ferrailleur 4")).toBeVisible();
});

test("typed numbers are understood, and bad ones leave the stored value", async ({ table }) => {
  const gm = await setTable(table);
  const sheet = await openSheet(gm, "Ragnar");
  await button(sheet, "Modifier").click();
  const field = sheet.getByLabel("Soldat", { exact: true });
  for (const [text, soldier] of [
    ["+3", 4],
    [" 3 ", 3],
  ]) {
    await type(field, text);
    await expectData(gm, "Ragnar", { skills: { soldier } });
  }
  for (const [text, message] of [
    ["", "il faut un nombre"],
    ["2,5", "n’est pas un nombre entier"],
    ["6", "le maximum est 5"],
    ["−3", "le minimum est 1"],
  ]) {
    await type(field, text);
    await expectTold(gm, new RegExp(`Soldat\\s:[^.]*${message}`));
    await expect(field).toHaveValue("3");
  }
  await expectData(gm, "Ragnar", { skills: { soldier: 3 } });
});

test("those who may not see more get a limited view", async ({ table }) => {
  const gm = await setTable(table);
  await change(gm, "Ragnar", {
    "system.description": "Un colosse.",
    "system.notes": "<p>Secret de famille</p>",
  });
  const sheet = await openSheet(await table.join("player2"), "Ragnar");
  await expect(sheet).toContainText("Un colosse.");
  expect(await sheet.innerHTML()).not.toMatch(/Effort|Ferrailleur|Hache|Secret/);
});

test("the GM changes counter lines for the world and for one actor", async ({ table }) => {
  const gm = await setTable(table);
  await gm.locator("#open-settings").click();
  await button(gm, "Lignes des compteurs").click();
  await form(gm).getByLabel("Fatigue, seuil 9").fill("4");
  await button(form(gm), "Enregistrer").click();
  await close(gm.locator("#settings-config"));

  const sheet = await openSheet(gm, "Ragnar");
  await expect(sheet.locator("[data-counter=fatigue]")).toContainText("0/18");
  await button(sheet, "Modifier").click();
  await button(sheet, "Lignes des compteurs").click();
  await form(gm).getByLabel("Tension, seuil 6").fill("deux");
  await button(form(gm), "Enregistrer").click();
  await expectTold(gm, "n’est pas un nombre entier");
  await form(gm).getByLabel("Tension, seuil 6").fill("41");
  await button(form(gm), "Enregistrer").click();
  await expectTold(gm, "41 est trop grand, le maximum est 40");
  await form(gm).getByLabel("Tension, seuil 6").fill("2");
  await button(form(gm), "Enregistrer").click();
  await expect(sheet.locator("[data-counter=tension]")).toContainText("0/27");
  expect((await dataOf(gm, "Ysolde")).lines.tension).toEqual([]);
});

test("a figurant rolls each pool in one click, and an extra ticks its box", async ({ table }) => {
  const gm = await setTable(table);
  const sheet = await openTokenSheet(gm, "Garde 1");
  await expect(sheet.locator("[data-action=tab]")).toHaveCount(0);
  await expect(await posting(gm, () => button(sheet, "Spécialité, 7 dés").click())).toContainText(
    "Spécialité · 7 dés",
  );
  await expectData(gm, "Garde 1", { ticked: 0 });
  await sheet.getByRole("checkbox", { name: "Compteur, case 5 sur 20" }).click();
  await expectData(gm, "Garde 1", { ticked: 5 });
  await expect(await posting(gm, () => button(sheet, "Extra, 7 dés").click())).toContainText(
    /[≥<] 9/,
  );
  await expectData(gm, "Garde 1", { ticked: 6 });
});

test("a quick dialog makes a playable figurant from a name and a Valeur", async ({ table }) => {
  const gm = await table.join("gm");
  await button(tracker(gm), "Figurant").click();
  await gm.locator("#bm-import textarea").fill("Ogre V6");
  await expect(gm.locator("#bm-import")).toContainText("le maximum est 5");
  await gm.locator("#bm-import textarea").fill("Ogre V4");
  await gm.keyboard.press("Control+Enter");
  await expect(gm.locator(".bm-figurant")).toBeVisible();
  await expect(
    await posting(gm, () => button(gm.locator(".bm-figurant"), "Standard, 6 dés").click()),
  ).toContainText("Ogre");
  expect(await withActor(gm, "Ogre", ({ system }) => system.boxesLeft)).toEqual({
    value: 28,
    max: 28,
  });
});

test.describe("in a pack", () => {
  const documents = [{ _id: "hrolf00000000000", name: "Hrolf", type: "character" }];
  const packs = [{ name: "heros", label: "Héros", type: "Actor", locked: false, documents }];
  test.use({ world: { packs } });

  test("a character's roll says to import it", async ({ table }) => {
    const gm = await table.join("gm");
    await gm.evaluate(async () => {
      await (await fromUuid("Compendium.world.heros.Actor.hrolf00000000000")).sheet.render(true);
    });
    await button(gm.locator(".bm-character"), /^Athlète/).click();
    await expect(gm.locator("#notifications")).toContainText("importez-le dans le monde");
  });
});

test("only the GM lets a désir stand as an aspect", async ({ table }) => {
  const gm = await setTable(table);
  const player = await table.join("player1");
  await change(gm, "Ragnar", { "system.desires.violence": 3 });
  const editing = async (page) => {
    const sheet = await sheetOf(page, "Ragnar");
    await button(sheet, "Parcours").click();
    await button(sheet, "Modifier").click();
    return sheet;
  };
  const box = (await editing(gm)).locator("[name='system.standIns']");
  const markup = await box.evaluate((input) => input.outerHTML);
  // The player's sheet has no such box: this one stands for a sheet that was drawn while they were a GM.
  const sheet = await editing(player);
  await sheet
    .locator(".bm-experience")
    .evaluate((section, html) => section.insertAdjacentHTML("beforeend", html), markup);
  await sheet.locator("[name='system.standIns']").click();
  await expectTold(player, "MJ");
  await expectData(gm, "Ragnar", { standIns: [] });
  await box.click();
  await expectData(player, "Ragnar", { standIns: [expect.stringContaining("violence")] });
});

test("a figurant takes fewer risks than it has dice", async ({ table }) => {
  const gm = await setTable(table);
  const sheet = await openTokenSheet(gm, "Garde 1");
  await button(sheet, "Modifier").click();
  const risks = sheet.locator("[name='system.attack.risks']");
  await type(risks, "9");
  await expectTold(gm, /poignée de 3\s: 2 au plus/);
  await expectData(gm, "Garde 1", { attack: { risks: 0 } });
  await type(risks, "2");
  await expectData(gm, "Garde 1", { attack: { risks: 2 } });
});
