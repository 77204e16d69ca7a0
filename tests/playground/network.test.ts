import type { Page } from "@playwright/test";
import { expect, test } from "../support/table";
import { BARE_SYSTEM, run } from "./bare-system";

test.use({ system: BARE_SYSTEM });

test("a tab that is cut off stores its last write and no more", async ({ table }) => {
  const [gm, second] = [await table.join("gm"), await table.join("gm2")];
  const cut = await table.cutOff(gm, 2);
  await run(
    gm,
    `void (async () => { for (const content of "abc") await ChatMessage.create({ content }); })()`,
  );
  await cut.done;
  await expect.poll(() => run(second, "return game.user.isActiveGM")).toBe(true);
  await expect((await table.reload(gm)).locator(".message-content")).toHaveText(["a", "b"]);
});

test("lag delays each way and keeps the order, and round trips are counted", async ({ table }) => {
  const gm = await table.join("gm", { lag: 60 });
  await expect(gm.getByLabel("Latence")).toHaveValue("60");
  const post = (content: string) => `ChatMessage.create({ content: "${content}" })`;
  const timed = `const start = performance.now(); await ${post("a")}; return performance.now() - start`;
  expect(await run(gm, timed)).toBeGreaterThan(115);
  const together = `Promise.all([${post("b")}, ${post("c")}, ${post("d")}]).then(() => ${post("e")})`;
  expect(await table.roundTrips(gm, () => run(gm, together))).toBe(2);
  expect(table.snapshot().ChatMessage.map(({ content }) => content)).toEqual([..."abcde"]);
});

test("a suspended tab neither sends nor hears until it resumes", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const { resume } = await table.suspend(gm);
  await run(gm, `void ChatMessage.create({ content: "held" })`);
  await run(player, `await ChatMessage.create({ content: "free" })`);
  await table.settle();
  const count = (page: Page) => run(page, "return game.messages.size");
  expect([await count(gm), await count(player)]).toEqual([0, 1]);
  resume();
  await table.settle();
  expect([await count(gm), await count(player)]).toEqual([2, 2]);
});

test("a line that drops loses what is on its way, and comes back having missed updates", async ({
  table,
}) => {
  const [gm, player] = [await table.join("gm", { lag: 100 }), await table.join("player1")];
  const post = (page: Page, content: string) =>
    run(
      page,
      `void ChatMessage.create({ content: "${content}" }).then(() => heard.push("${content}"))`,
    );
  const isGmActive = () => run(player, "return game.users.activeGM !== null");
  for (const page of [gm, player]) await run(page, "globalThis.heard = []");
  await run(
    gm,
    `for (const name of ["disconnect", "connect"]) game.socket.on(name, () => heard.push(name))`,
  );
  await post(gm, "on its way");
  const { back } = await table.dropLine(gm, 3000, { unnoticed: 1000 });
  await post(gm, "unnoticed");
  expect(await isGmActive()).toBe(true);
  await table.wait(1500);
  expect(await isGmActive()).toBe(false);
  await post(gm, "kept");
  await post(player, "missed");
  await back;
  await table.settle();
  expect(await isGmActive()).toBe(true);
  expect(await run(gm, "return heard")).toEqual(["disconnect", "connect", "kept"]);
  await expect(gm.locator(".message-content")).toHaveText(["kept"]);
  await expect(player.locator(".message-content")).toHaveText(["kept", "missed"]);
});

test("the top bar drops the line for a while", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.getByText("Banc d’essai").click();
  await gm.getByRole("button", { name: "Couper la ligne" }).click();
  await expect.poll(() => run(gm, "return game.socket.connected")).toBe(false);
  await expect(gm.getByRole("button", { name: "Couper la ligne" })).toBeEnabled();
  expect(await run(gm, "return game.socket.connected")).toBe(true);
});

test("a tab reloads by itself, and may have the browser ask first", async ({ table }) => {
  const gm = await table.join("gm");
  await run(
    gm,
    `addEventListener("beforeunload", (event) => event.preventDefault()); location.reload()`,
  );
  await table.reloaded(gm);
  expect(table.leaveWarnings).toBe(1);
  await table.reload(gm);
  expect(table.leaveWarnings).toBe(1);
});

test("a user is connected while their tab is still loading", async ({ table }) => {
  const player = await table.join("player1");
  const gm = await table.startJoining("gm", { loading: 8000 });
  await expect.poll(() => run(player, "return game.users.activeGM !== null")).toBe(true);
  expect(await run(gm, "return game.ready")).toBe(false);
  expect(await run(await table.ready(gm), "return game.ready")).toBe(true);
});

test("a user with real dice is asked for them, unless the roll forbids it", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.getByText("Banc d’essai").click();
  await gm.getByLabel("Sorte de dés").selectOption("manual");
  await table.forceDice([6, 1]);
  const roll = (formula: string, options: string) =>
    `new Roll("${formula}").evaluate(${options}).then(({ dice: [die] }) => [die.values, die.method ?? null])`;
  expect(await run(gm, `return ${roll("1d6", "{ allowInteractive: false }")}`)).toEqual([
    [6],
    null,
  ]);
  await run(gm, `globalThis.rolling = ${roll("2d6", "")}`);
  await gm.getByLabel("d6 nº 1").fill("4");
  await gm.getByRole("button", { name: "Valider" }).click();
  expect(await run(gm, "return rolling")).toEqual([[4, 1], "manual"]);
});
