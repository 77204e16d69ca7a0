import { entries, openImport, worldCounts } from "../../support/import";
import { button, lastCard } from "../../support/metal";
import { expect, test } from "../../support/table";

test("natural notes offer their models, and all join the fight as they are now written", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const window = await openImport(gm, "Figurant express");
  const write = (count, last) =>
    window
      .locator("textarea")
      .fill(
        `Pillard ×${count}, V2, cuir, hache, ronfle\nArcher, V2, spécialité Tir, arc 2/0, venin 2 par passe\n${last}`,
      );
  await write(2, "Destrier");
  await expect(entries(window)).toHaveText([
    /Hache de guerre \(menace 2[^]*En notes ronfle/,
    /Venin/,
  ]);
  await window.locator("select").first().selectOption({ label: "Hache lourde 3/1" });
  await expect(entries(window).first()).toContainText("Hache lourde (menace 3");
  await button(window, "Créer").click();
  await expect(entries(window)).toHaveText([/Fiche créée/, /Fiche créée/]);
  await button(window, "Créer et mettre au combat").click();
  await expect.poll(() => worldCounts(gm)).toMatchObject({ rows: [3] });

  await write(5, "Destrier ×2, V2, allié");
  await expect(entries(window)).toHaveCount(3);
  await button(window, "Créer et mettre au combat").click();
  await expect(window).toHaveCount(0);
  const made = await gm.evaluate(() => {
    const [raider, archer, horse] = ["Pillard", "Archer", "Destrier"].map((name) =>
      game.actors.getName(name),
    );
    const { projectile, inflicts } = archer.items.contents[0].system;
    return {
      sides: game.combat.turns.map(({ system }) => system.side).sort(),
      raider: [...raider.items.map(({ name }) => name), raider.system.description],
      archer: [archer.system.attack.rank, projectile, inflicts.damage],
      portraits: new Set([raider.img, archer.img, horse.img]).size,
    };
  });
  expect(made).toEqual({
    sides: [...Array(6).fill("foes"), "party", "party"],
    raider: ["Hache lourde", "Gilet de cuir", "ronfle"],
    archer: ["speciality", true, 2],
    portraits: 3,
  });
  await expect.poll(() => gm.evaluate(() => ui.combat.popout?.rendered)).toBe(true);
});

for (const isStarted of [false, true]) {
  test(`a lower count removes the untouched surplus of a fight that ${isStarted ? "is" : "is not"} started`, async ({
    table,
  }) => {
    const gm = await table.join("gm");
    const window = await openImport(gm, "Figurant express");
    const fighters = () => gm.evaluate(() => game.combat.turns.map(({ name }) => name).sort());
    async function join(count) {
      // The line with no Valeur keeps the window open.
      await window.locator("textarea").fill(`Pillard ×${count}, V2, hache\nDestrier`);
      await expect(entries(window)).toHaveText([
        count > 1 ? new RegExp(`×${count}`) : /Pillard\s+F/,
      ]);
      await button(window, "Créer et mettre au combat").click();
      await table.settle();
    }
    const wound = (name) =>
      gm.evaluate(
        (name) =>
          game.actors
            .getName(name)
            .update({ "system.ticked": 1 })
            .then(() => null),
        name,
      );
    await join(5);
    if (isStarted) await gm.evaluate(() => game.combat.startCombat().then(() => null));
    await wound("Pillard 4");
    const before = await worldCounts(gm);

    await join(2);
    expect(await fighters()).toEqual(["Pillard 1", "Pillard 4"]);
    expect((await worldCounts(gm)).actors).toBe(before.actors - 3);
    await expect(lastCard(gm)).toContainText("3 combattants en trop sont retirés");
    await expect(button(window, "Créer et mettre au combat")).toBeDisabled();
    await button(lastCard(gm), /^Annuler/).click();
    await expect.poll(() => worldCounts(gm)).toEqual(before);

    await wound("Pillard 2");
    await join(1);
    expect(await fighters()).toEqual(["Pillard 2", "Pillard 4"]);
    await expect(lastCard(gm)).toContainText("1 combattant en trop reste");
    if (isStarted) expect(await gm.evaluate(() => game.combat.combatant.name)).toMatch(/[24]$/);
  });
}
