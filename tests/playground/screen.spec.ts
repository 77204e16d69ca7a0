import { readFile } from "node:fs/promises";
import {
  chooseInMenu,
  detach,
  expect,
  listEntry,
  openSheet,
  openTab,
  openTokenSheet,
  test,
  token,
} from "../support/table";
import { BARE_SYSTEM, join, run, TWO_GUARDS } from "./bare-system";

test.use({ system: BARE_SYSTEM });

test("a sheet saves its form, and a redraw loses unsaved rich text", async ({ table }) => {
  const gm = await join(table, "gm");
  await run(gm, TWO_GUARDS);
  const sheet = await openTokenSheet(gm, "B");
  await sheet.locator("prose-mirror .toggle").click();
  await gm.keyboard.type("Unsaved");
  await sheet.getByLabel("Life").fill("3");
  await gm.keyboard.press("Enter");
  await expect(token(gm, "B").locator(".token-bar")).toHaveAttribute("data-value", "3");
  await expect(sheet).not.toContainText("Unsaved");
  await gm.keyboard.press("Escape");
  await expect(sheet).toHaveCount(0);
});

test("only v14 detaches a window, into a realm of its own @both", async ({ table }) => {
  const gm = await join(table, "gm");
  await run(gm, TWO_GUARDS);
  const attached = await openTokenSheet(gm, "A");
  if (table.generation === 13)
    return expect(attached.locator("[data-action=detach]")).toHaveCount(0);
  await run(
    gm,
    `globalThis.heard = [];
    document.body.addEventListener("input", () => heard.push("body"));
    actorOf("A").sheet.element.addEventListener("input", ({ target }) => heard.push(target instanceof Element))`,
  );
  const sheet = await detach(attached);
  for (const life of ["3", "4"]) {
    await sheet.getByLabel("Life").fill(life);
    await sheet.getByLabel("Life").press("Tab");
    await expect(sheet.getByLabel("Life")).toHaveAttribute("value", life);
  }
  expect(await run(gm, "return heard")).toEqual([false, false]);
  await sheet.locator("[data-action=attach]").dispatchEvent("click");
  await attached.getByLabel("Life").fill("5");
  expect(await run(gm, "return heard.slice(2)")).toEqual([true, "body"]);

  await (await detach(attached)).page().close({ runBeforeUnload: true });
  await expect.poll(() => run(gm, `return actorOf("A").sheet.rendered`)).toBe(false);
});

test("a token's name is in the page only for those who are shown it", async ({ table }) => {
  const [gm, player] = [await join(table, "gm"), await join(table, "player1")];
  await run(
    gm,
    `${TWO_GUARDS} await actorOf("A").token.update({ name: "Assassin", displayName: 40 })`,
  );
  await expect(token(gm, "Assassin").locator(".token-name")).toBeVisible();
  await expect(token(player, "Assassin")).toBeVisible();
  expect(await player.content()).not.toContain("Assassin");
  await run(gm, `await actorOf("Assassin").token.update({ displayName: 30 })`);
  await token(player, "Assassin").hover();
  await expect(player.getByText("Assassin")).toBeVisible();
});

test("blind hides only rolls, which follow the user's mode, and the export reads content @both", async ({
  table,
}) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await player.locator("#roll-mode").selectOption({ label: "Jet aveugle" });
  const visible = await run(
    player,
    `const plain = await ChatMessage.create({ content: "<b>Psst</b>", blind: true, whisper: [game.users.activeGM.id] });
    const roll = await ChatMessage.create({ rolls: [await new Roll("7").evaluate()] });
    return [plain.isContentVisible, roll.isContentVisible]`,
  );
  expect(visible).toEqual([true, false]);
  await table.settle();
  const [file] = await Promise.all([
    gm.waitForEvent("download"),
    gm.locator("#export-chat").click(),
  ]);
  expect(await readFile(await file.path(), "utf8")).toMatch(/\nPsst\n.*\n7 = 7$/s);
});

test("a GM writes a journal, whose buttons are dead for a reader but whose links work", async ({
  table,
}) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await run(
    player,
    `CONFIG.TextEditor.enrichers.push({
      id: "tag", pattern: /@(a|button)/g,
      enricher: ([, tag]) => Object.assign(document.createElement(tag), { textContent: "the " + tag }),
      onRender: (element) => element.addEventListener("click", () => ui.notifications.info("Followed")),
    })`,
  );
  await (await openTab(gm, "journal")).getByRole("button", { name: "Créer un journal" }).click();
  await gm.getByLabel("Nom").fill("Notes");
  await gm.keyboard.press("Enter");
  await gm.getByRole("button", { name: "Ajouter une page" }).click();
  const text = gm.getByRole("textbox", { name: "Texte" });
  await expect(text).toHaveCSS("position", "absolute");
  await text.fill("Try @a or @button");
  await gm.getByRole("button", { name: "Enregistrer" }).click();
  await expect(gm.locator(".journal-page-content")).toHaveText("Try @a or @button");
  await chooseInMenu(listEntry(gm, "Notes"), "Droits");
  await gm.getByLabel("Tous les joueurs").selectOption({ label: "Observateur" });
  await gm.getByRole("button", { name: "Enregistrer" }).click();

  const journal = await openSheet(player, "Notes");
  await expect(journal.getByText("the button")).toBeDisabled();
  await journal.getByText("the a").click();
  await expect(player.locator("#notifications")).toHaveText("Followed");
});
