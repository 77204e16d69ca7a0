import {
  cards,
  dealDamage,
  exalOf,
  expectData,
  setExal,
  setTable,
  withActor,
} from "../../support/metal";
import { expect, test } from "../../support/table";

test("every macro function answers nonsense with a result, a message, a window or a coded error", async ({
  table,
}) => {
  const gm = await setTable(table);
  const { calls, faults, code } = await gm.evaluate(async () => {
    const { metal, d100 } = game.system.api;
    const actor = game.actors.find(({ name }) => name === "Ragnar").uuid;
    const fields = ["actor", "actors", "skill", "weapon", "power", "targets", "scene", "action"];
    const spoilt = [7, {}].flatMap((value) => fields.map((field) => ({ actor, [field]: value })));
    const notices = document.getElementById("notifications");
    const { instances } = foundry.applications;
    const faultOf = async (call, input) => {
      notices.replaceChildren();
      const before = [...instances.values()];
      try {
        const result = await call(input);
        await new Promise((resolve) => setTimeout(resolve, 100));
        const opened = [...instances.values()].filter((app) => !before.includes(app));
        for (const app of opened) await app.close();
        const isAnswered =
          (result ?? null) !== null || opened.length > 0 || notices.hasChildNodes();
        return isAnswered ? null : "did nothing";
      } catch (error) {
        return error.code ? null : String(error);
      }
    };
    const calls = [metal, d100].flatMap(Object.entries);
    const faults = [];
    for (const [name, call] of calls) {
      for (const input of [undefined, null, "x", [], {}, { actor }, ...spoilt]) {
        const fault = await faultOf(call, input);
        if (fault) faults.push(`${name}(${JSON.stringify(input)}): ${fault}`);
      }
    }
    const failure = await (async () => metal.exal({ scene: "x" }))().catch((error) => error);
    return { calls: calls.map(([name]) => name), faults, code: failure.code };
  });
  expect(calls).toEqual(expect.arrayContaining(["test", "attack", "damage"]));
  expect(faults).toEqual([]);
  expect(code).toBe("unknownScene");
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
  // The GM's tab tells the others that it has a listener within a second.
  await table.wait(1000);
  expect(
    await player.evaluate(
      () => game.system.api.rules.metal.buildPool({ skill: 3, modifier: -1 }).pool,
    ),
  ).toBe(2);

  const actor = await withActor(gm, "Ragnar", ({ uuid }) => uuid);
  await setExal(gm, { dice: 6 });
  await table.forceDice([2, 2, 2, /* the exal, twice */ 2, 2, 3, 3, 3, 2, 2, 3, 3, 3]);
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
