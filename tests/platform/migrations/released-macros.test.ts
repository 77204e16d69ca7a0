import { close, dialog, give, lastCard, setTable, speakerOf, withActor } from "../../support/metal";
import { BRAISE_AS_ITEM, untilMigrated } from "../../support/old-formats";
import { expect, selectTokens, targetTokens, test } from "../../support/table";

/** Runs a macro with the very text that release 0.1.0 wrote on a drop. */
const runReleased = (page, call, input) =>
  page.evaluate(
    async (command) => {
      await (await Macro.create({ type: "script", name: "Released", command })).execute();
    },
    `await game.system.api.${call}(${JSON.stringify(input)});`,
  );

test("released Métal macros still act for the actor that they name", async ({ table }) => {
  const gm = await setTable(table);
  await give(gm, "Ysolde", BRAISE_AS_ITEM);
  await untilMigrated(gm);
  const { actor, weapon } = await withActor(gm, "Ysolde", ({ uuid, items }) => ({
    actor: uuid,
    weapon: items.find(({ name }) => name === "Épée").uuid,
  }));
  await selectTokens(gm, "Ragnar");
  await targetTokens(gm, "Garde 1");
  for (const [call, input, title] of [
    ["metal.test", { actor, skill: "orator" }, /Ysolde/],
    ["metal.attack", { actor, weapon }, /Ysolde.*Épée/],
    ["metal.attack", { actor, weapon: "unarmed" }, /Ysolde.*nues/],
  ]) {
    await runReleased(gm, call, input);
    await expect(dialog(gm).locator(".window-title")).toHaveText(title);
    await close(dialog(gm));
  }
  await runReleased(gm, "metal.power", { actor, power: "glow" });
  await expect(lastCard(gm)).toContainText("Lueur");
  expect(await speakerOf(gm)).toBe("Ysolde");
});

test.describe("d100", () => {
  test.use({ world: "d100" });

  test("released macros still work, and new ones find a weapon or a style by name", async ({
    table,
  }) => {
    const gm = await table.join("gm");
    const last = () =>
      gm.evaluate(() => {
        const { actor, action, ref } = game.messages.contents.at(-1).system;
        return { actor, action, ref };
      });
    const { actor, weapon, style } = await withActor(gm, "Corvin", ({ uuid, items, system }) => ({
      actor: uuid,
      weapon: items.find(({ name }) => name === "Épée large").uuid,
      style: { id: system.styles[0].id, name: system.styles[0].name },
    }));
    const attack = { actor, action: "attack", ref: weapon.split(".").at(-1) };
    const styleTest = { actor, action: "test", ref: style.id };
    await selectTokens(gm, "Pillard 2");
    await targetTokens(gm, "Pillard 1");
    await runReleased(gm, "d100.attack", { actor, weapon });
    expect(await last()).toEqual(attack);
    await runReleased(gm, "d100.test", { actor, skill: style.id });
    expect(await last()).toEqual(styleTest);

    await selectTokens(gm, "Corvin");
    await gm.evaluate(() => game.system.api.d100.attack({ weapon: "EPEE LARGE" }));
    expect(await last()).toEqual(attack);
    await gm.evaluate((skill) => game.system.api.d100.test({ skill }), style.name);
    expect(await last()).toEqual({ ...styleTest, ref: style.name });
  });
});
