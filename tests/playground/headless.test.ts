/** The host with no browser must be as strict as Chromium, and give the same run every time. */
import { HeadlessTable } from "../support/headless/table";
import { expect, test } from "../support/table";
import { BARE_SYSTEM, run } from "./bare-system";

test.use({ system: BARE_SYSTEM });

async function worldAfterRolling(seed: number) {
  const table = await HeadlessTable.open({ system: BARE_SYSTEM, seed });
  await run(
    await table.join("gm"),
    `await ChatMessage.create({ rolls: [await new Roll("20d6").evaluate()] })`,
  );
  await table.finish();
  return table.snapshot();
}

test("a seed decides every die, id and time", async () => {
  const first = await worldAfterRolling(1);
  expect(first.ChatMessage).toHaveLength(1);
  expect(await worldAfterRolling(1)).toEqual(first);
  expect((await worldAfterRolling(2)).ChatMessage[0].rolls).not.toEqual(first.ChatMessage[0].rolls);
});

test("a click needs one control, shown and enabled", async ({ table }) => {
  const gm = await table.join("gm");
  const markup = `<button>Twin</button><button>Twin</button><button disabled>Off</button>
    <div class="tab" data-tab="other"><button>Styled away</button></div><details><button>Folded</button></details>`;
  await gm.evaluate((html) => document.body.insertAdjacentHTML("beforeend", html), markup);
  await gm.getByText("Twin").first().click();
  await expect(gm.getByText("Twin").click()).rejects.toThrow("2 matches");
  for (const text of ["Off", "Styled away", "Folded"])
    await expect(gm.getByText(text, { exact: true }).click()).rejects.toThrow("hidden or disabled");
});

test("an absence is judged only once what lags has arrived", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1", { lag: 300 })];
  await run(gm, `await ChatMessage.create({ content: "Late" })`);
  const messages = player.locator("#chat .chat-message");
  expect(await messages.count()).toBe(0);
  await expect(expect(messages).toHaveCount(0)).rejects.toThrow("Saw 1");
});

test("an error is heard from a timer, a listener and a promise", async ({ table }) => {
  for (const source of ["timer", "listener", "promise"]) table.expectError(`Error: ${source}`);
  await run(
    await table.join("gm"),
    `setTimeout(() => { throw new Error("timer"); });
    document.body.addEventListener("click", () => { throw new Error("listener"); });
    document.body.click();
    void Promise.reject(new Error("promise"));`,
  );
});
