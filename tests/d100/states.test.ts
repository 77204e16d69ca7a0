import { STATES_BY_HAND } from "../../src/d100/rules/engine/by-hand";
import { TOGGLED_KINDS } from "../../src/d100/rules/fighter/condition";
import { expectTold, lastCard, press, read, row, startFight, statuses } from "../support/d100";
import { addCopies } from "../support/no-map";
import { expect, openSheet, test, toggleHidden } from "../support/table";

test.use({ world: "d100" });

const statesWindow = (page) => page.locator(".bm-states");

async function openStates(page, name) {
  await press(row(page, name), /^États d/);
  return statesWindow(page);
}

test.describe("with no map", () => {
  test.use({ scene: false });
  const kindsOf = (page, name) =>
    page.evaluate(
      (name) => game.actors.getName(name).system.conditions.map(({ kind }) => kind),
      name,
    );

  test("each plain state is set, undone, and ended from a row @both", async ({ table }) => {
    const gm = await table.join("gm");
    await addCopies(gm, "Pillard", 2);
    const states = await openStates(gm, "Pillard 1");
    for (const kind of TOGGLED_KINDS) {
      const toggle = states.locator(`[data-kind="${kind}"]`);
      await toggle.click();
      await expect(toggle).toHaveAttribute("aria-pressed", "true");
      await press(lastCard(gm), /^Annuler/);
      await expect(toggle).toHaveAttribute("aria-pressed", "false");
      await toggle.click();
      await expect.poll(() => kindsOf(gm, "Pillard 1")).toEqual([kind]);
      await toggle.click();
      await expect.poll(() => kindsOf(gm, "Pillard 1")).toEqual([]);
    }
  });

  test("a player sets their own from the sheet, with no GM, and undoes it", async ({ table }) => {
    const player = await table.join("player1");
    await press(await openSheet(player, "Ismène"), "États…");
    await press(statesWindow(player), "À terre");
    await expect.poll(() => kindsOf(player, "Ismène")).toEqual(["prone"]);
    await expect(statesWindow(player)).not.toContainText("Autre état");
    await press(lastCard(player), /^Annuler/);
    await expect.poll(() => kindsOf(player, "Ismène")).toEqual([]);
  });

  test("what the GM prepares on a fighter who is not in play stays secret", async ({ table }) => {
    const gm = await table.join("gm");
    const player = await table.join("player1");
    await press(await openSheet(gm, "Centaure"), "États…");
    await press(statesWindow(gm), "Surprise");
    await expect(lastCard(gm)).toContainText(/Centaure.: Surprise/);
    await expect(player.locator("#chat")).not.toContainText("Surprise");
  });
});

test("every other state is set, shown, ended by its cross, and leaves nothing on the foe", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await startFight(table, gm, "Corvin", "Ismène");
  const stored = (name) =>
    read<{ id: string; kind: string }[]>(gm, name, "actor.toObject().system.conditions");
  const states = await openStates(gm, "Ismène");
  for (const kind of Object.keys(STATES_BY_HAND)) {
    const damage = { useless: 6, dying: 20 }[kind] ?? 0;
    await read(
      gm,
      "Ismène",
      `actor.update({ "system.locations": actor.toObject().system.locations.map((each) => ({ ...each, damage: each.id === "rightLeg" ? ${damage} : 0 })) }).then(() => null)`,
    );
    await states.locator("[name=kind]").selectOption(kind);
    await press(states, "Ajouter");
    await expect
      .poll(async () => (await stored("Ismène")).map((each) => each.kind))
      .toContain(kind);
    await expect(lastCard(gm)).not.toContainText("C’est fait");
    for (const { id, kind: gained } of await stored("Ismène"))
      await states
        .locator(gained === "prone" ? '[data-kind="prone"]' : `[data-ref="${id}"]`)
        .click();
    await expect
      .poll(async () => [await stored("Ismène"), await stored("Corvin")])
      .toEqual([[], []]);
  }
});

test("a state that cannot hold is refused with its reason", async ({ table }) => {
  const gm = await table.join("gm");
  await startFight(table, gm, "Corvin", "Ismène");
  const states = await openStates(gm, "Ismène");
  await states.locator("[name=count]").fill("trois");
  await press(states, "Ajouter");
  await expectTold(gm, "trois");
  await states.locator("[name=kind]").selectOption("dying");
  await press(states, "Ajouter");
  await expectTold(gm, "Il faut une blessure grave");
  await states.getByLabel("Fatigue").selectOption({ label: "Mort" });
  await expect.poll(() => statuses(gm, "Ismène")).toEqual(["dead"]);
  await press(states, "Mort");
  await expectTold(gm, "vient de la fatigue");
});

test("a hidden fighter's states, and its name in a hold, stay secret", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  await toggleHidden(gm, "Centaure");
  await startFight(table, gm, "Ismène", "Centaure", "Corvin");
  await expect(row(player, "Ismène").getByRole("button", { name: /^États/ })).toBeVisible();
  await expect(row(player, "Corvin").getByRole("button", { name: /^États/ })).toHaveCount(0);
  await press(await openStates(gm, "Centaure"), "Aveuglement");
  await expect(lastCard(gm)).toContainText(/Centaure.: Aveuglement/);

  const states = (await openStates(gm, "Ismène")).filter({ hasText: "États d’Ismène" });
  await states.locator("[name=kind]").selectOption("gripped");
  await states.locator("[name=other]").selectOption({ label: "Centaure" });
  await press(states, "Ajouter");
  await expect(lastCard(player)).toContainText("Sous la poigne de Quelqu’un");
  await expect(player.locator("#chat")).not.toContainText(/Centaure|Aveuglement/);
});
