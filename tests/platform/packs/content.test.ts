import { expect, openSheet, test } from "../../support/table";

test.describe("Métal's content", () => {
  test.use({ world: "metal" });

  test("shows players the weapons and the rules, but not the figurants or the scenario", async ({
    table,
  }) => {
    const player = await table.join("player1");
    const visible = await player.evaluate(
      "game.packs.filter((pack) => pack.visible).map((pack) => pack.metadata.name)",
    );
    expect(visible).toContain("metal-weapons-fr");
    expect(String(visible)).not.toMatch(/metal-figurants|metal-scenario/);
    await expect((await openSheet(player, "Métal en bref")).locator(".bm-link")).toHaveCount(4);
  });

  test("has figurants of every Valeur, and powers of every kind that are marked as ours", async ({
    table,
  }) => {
    const gm = await table.join("gm");
    const systems = (pack: string): string =>
      `game.packs.get("bloodlust-metal.metal-${pack}-en").getDocuments().then((all) => all.map((one) => one.toObject().system))`;
    const figurants = await gm.evaluate<{ value: number }[]>(systems("figurants"));
    expect(new Set(figurants.map(({ value }) => value))).toEqual(new Set([1, 2, 3, 4, 5]));
    const powers = await gm.evaluate<
      {
        kind: string;
        description: string;
        effects: { kind: string }[];
        augmentations: { kind: string }[];
      }[]
    >(systems("powers"));
    const effects = powers.flatMap((power) => [...power.effects, ...power.augmentations]);
    expect(effects.map(({ kind }) => kind)).toEqual(
      expect.arrayContaining([
        "menace",
        "cover",
        "rupture",
        "initiative",
        "actions",
        "skill",
        "effort",
        "tension",
        "test",
      ]),
    );
    expect(new Set(powers.map(({ kind }) => kind))).toEqual(
      new Set(["instant", "maintained", "permanent"]),
    );
  });
});
