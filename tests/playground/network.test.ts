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
