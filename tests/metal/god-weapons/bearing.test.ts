import { drag } from "../../support/giving";
import {
  activePowers,
  bear,
  borneBy,
  BRAISE,
  button,
  cards,
  close,
  expectData,
  expectTold,
  form,
  lastCard,
  posting,
  power,
  quick,
  rollDialog,
  setTable,
  sheetOf,
  step,
  useAspect,
} from "../../support/metal";
import { expect, openSheet, targetTokens, test } from "../../support/table";
import { ownersOf } from "./gestures";

test("a god-weapon is made from its bearer's sheet, written on its own, and speaks", async ({
  table,
}) => {
  const gm = await setTable(table);
  const player = await table.join("player2");
  const bearer = await openSheet(player, "Ysolde");
  await button(bearer, "Modifier").click();
  await button(bearer, "+ Arme-Dieu").click();
  const sheet = player.locator(".bm-god-weapon");
  await expect(sheet).toContainText("Ysolde tient les rênes.");
  await expect(sheet.locator("input:visible")).toHaveCount(0);
  await button(sheet, "Modifier").click();
  await sheet.getByLabel("Matériau").fill("Os");
  await sheet.locator("summary").click();
  await sheet.getByRole("checkbox", { name: "Larron" }).check();
  await expectData(gm, "Arme-Dieu", { material: "Os", skills: ["thief"] });

  await sheet.getByPlaceholder("Nouvelle motivation").fill("Régner");
  await player.keyboard.press("Enter");
  await expect(bearer.locator(".bm-pairs")).toContainText("Régner");
  await sheet.getByPlaceholder("Nouvel aspect").fill("Soif");
  await player.keyboard.press("Enter");
  await sheet.getByLabel("Dés de sang").fill("5");
  await player.keyboard.press("Enter");
  await expectTold(player, "plus de dés de sang que son score : 5");
  const item = player.locator(".bm-item");
  await button(sheet, "+ Pouvoir").click();
  await item.getByLabel("Nom", { exact: true }).fill(" ");
  await player.keyboard.press("Enter");
  await expectTold(player, /nom/);
  await item.getByLabel("Catégorie").selectOption("major");
  await button(item, "+ Effet").click();
  await expectData(gm, "Arme-Dieu", {
    items: [
      { system: { blood: 0 } },
      { name: "Pouvoir", system: { category: "major", effects: [{ kind: "menace" }] } },
    ],
  });
  await close(item);
  await expect(bearer.locator(".bm-pairs")).toContainText("Menace +1");

  await button(sheet, "Parler").click();
  await form(player).getByLabel("Ce qu’elle dit").fill("<b>Du sang !</b>");
  await player.keyboard.press("Enter");
  await expect(lastCard(gm)).toContainText("<b>Du sang !</b>");
  expect(await gm.evaluate(() => game.messages.contents.at(-1).speaker.alias)).toBe("Arme-Dieu");

  const gmSheet = await openSheet(gm, "Arme-Dieu");
  await button(gmSheet, "Modifier").click();
  await gmSheet.getByLabel("Jouée par").selectOption({ index: 2 });
  await expect.poll(() => ownersOf(gm, "Arme-Dieu")).toEqual([3, 2]);
  await gmSheet.getByLabel("Jouée par").selectOption("gm");
  await expect.poll(() => ownersOf(gm, "Arme-Dieu")).toEqual([0, 2]);
});

test("a bearer gets its bonuses, aspects and blood dice", async ({ table }) => {
  const gm = await setTable(table);
  await bear(gm, "Ysolde", BRAISE);
  await targetTokens(gm, "Garde 1");
  const sheet = await openSheet(gm, "Ysolde");
  await expect(sheet.locator("[data-stat=rupture]")).toContainText("6");
  await expect(
    await posting(gm, () => button(sheet, /^Orateur/).click({ modifiers: ["Shift"] })),
  ).toContainText("Orateur · 6 dés");

  // Ferrailleur 3 + 1 in combat + Soif 3, two of them blood dice: odd faces, and still two qualities.
  await button(sheet, "Braise").click();
  await useAspect(gm, "Soif", "Rehaut");
  await table.forceDice([1, 3, 1, 1, 1, 1, 1, 1, 1, 1]);
  const card = await rollDialog(gm);
  await expect(card.locator(".bm-blood")).toHaveCount(2);
  await expect(card).toContainText("2 qualités + menace 3 = 5");
});

test("it changes hands by a drag, to a figurant too; its powers stop, its cards stay, and undo puts all back", async ({
  table,
}) => {
  const gm = await setTable(table);
  await bear(gm, "Ysolde", {
    ...BRAISE,
    items: [
      ...BRAISE.items,
      power("eye", "Œil", { kind: "permanent", description: "Elle voit la nuit." }),
    ],
  });
  await bear(gm, "Garde 1", { name: "Cendre", system: { rupture: 1 } });
  const permanent = await quick(gm, "Ysolde", "Œil");
  await quick(gm, "Ysolde", "Voile");
  await expect.poll(() => ownersOf(gm, "Braise")).toEqual([0, 3]);
  await gm.evaluate(async () => void (await game.time.advance(2 * 86400)));

  const [from, guard] = [await openSheet(gm, "Ysolde"), await sheetOf(gm, "Garde 1")];
  const notice = await posting(gm, () => drag(from.locator("figure[aria-label=Braise]"), guard));
  await step(notice, "Garde 1 survit");
  await expect(from).not.toContainText("Braise");
  await expect(guard).toContainText(/Rupture\s*6.*Soif.*Voile/s);
  expect(await activePowers(gm, "Garde 1")).toEqual([]);
  await expect.poll(() => ownersOf(gm, "Braise")).toEqual([0, 0]);
  await table.reload(gm);
  await expect(permanent).toContainText("Elle voit la nuit.");
  await expect(permanent).not.toContainText("exal");
  const sheet = await openSheet(gm, "Braise");
  await button(sheet, "Histoire").click();
  await expect(sheet).toContainText(/Garde 1\s+depuis le jour 3.*Ysolde\s+jusqu’au jour 3/s);

  await step(notice, "Annuler la réponse");
  expect(await borneBy(gm, "Garde 1")).toEqual(["Cendre"]);
  expect(await activePowers(gm, "Ysolde")).toEqual(["Voile"]);
  await expect(sheet).not.toContainText("Garde 1");
  await expect.poll(() => ownersOf(gm, "Braise")).toEqual([0, 3]);
});

test("two copies of a pack's weapon on one bearer each fire their own powers", async ({
  table,
}) => {
  const gm = await setTable(table);
  const sheet = await openSheet(gm, "Ysolde");
  const dataTransfer = await gm.evaluateHandle(async () => {
    const weapons = await game.packs.get("bloodlust-metal.metal-god-weapons-fr").getDocuments();
    const carried = new DataTransfer();
    carried.setData(
      "text/plain",
      JSON.stringify(weapons.find(({ name }) => name === "Braise").toDragData()),
    );
    return carried;
  });
  for (const count of [1, 2]) {
    await sheet.locator(".bm-head").dispatchEvent("drop", { dataTransfer });
    if (count === 2) await step(cards(gm).nth(1), "Ysolde survit");
    await expect(sheet.locator(".bm-reins")).toHaveCount(count);
  }
  const pairs = sheet.locator(".bm-pairs > section");
  await button(pairs.last(), "Chauffée à blanc").click();
  await expect(button(pairs.last(), /^Arrêter/)).toHaveCount(1);
  await expect(button(pairs.first(), /^Arrêter/)).toHaveCount(0);
});

test("aspects and powers are dragged from one weapon to another, and a power to no bearer", async ({
  table,
}) => {
  const gm = await setTable(table);
  await bear(gm, "Ysolde", BRAISE);
  await bear(gm, "Ragnar", { name: "Cendre" });
  const [from, to] = [await openSheet(gm, "Braise"), await openSheet(gm, "Cendre")];
  for (const name of ["Soif", "Voile"]) {
    await drag(from.locator("li.draggable", { hasText: name }), to);
    await expect(to).toContainText(name);
  }
  const bearer = await openSheet(gm, "Ragnar");
  await posting(gm, () => button(bearer, "Voile").click());
  expect(await activePowers(gm, "Ragnar")).toEqual(["Voile"]);
  expect(await activePowers(gm, "Ysolde")).toEqual([]);
  await drag(from.locator("li.draggable", { hasText: "Flamme" }), bearer);
  await expectTold(gm, /Flamme.*Arme-Dieu/);
});
