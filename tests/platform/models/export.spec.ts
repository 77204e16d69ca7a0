import { bear, BRAISE, dealDamage, quick, setTable } from "../../support/metal";
import { expect, listEntry, openTab, test } from "../../support/table";

test("actors and items survive export to JSON and import, whole", async ({ table }) => {
  const gm = await setTable(table);
  await bear(gm, "Ysolde", BRAISE);
  await quick(gm, "Ysolde", "Voile");
  await dealDamage(gm, 9, "Ysolde");
  await gm.evaluate(async () => {
    await Actor.create({ type: "godWeapon", name: "Copie d’arme" });
    await Actor.create({ type: "character", name: "Copie" });
  });
  const menu = async (name, entry) => {
    await openTab(gm, "actors");
    await listEntry(gm, name).click({ button: "right" });
    await gm.getByRole("menuitem", { name: entry }).click();
  };
  for (const [original, blank] of [
    ["Ysolde", "Copie"],
    ["Braise", "Copie d’arme"],
  ]) {
    const [download] = await Promise.all([gm.waitForEvent("download"), menu(original, /Export/)]);
    const [chooser] = await Promise.all([gm.waitForEvent("filechooser"), menu(blank, /Import/)]);
    await chooser.setFiles(await download.path());
    await expect(listEntry(gm, original)).toHaveCount(2);
    const twins = () =>
      gm.evaluate(
        (name) =>
          [...game.actors, ...game.items]
            .filter((each) => each.name === name)
            .map((each) => [each, ...(each.items ?? [])].map((part) => part.toObject().system)),
        original,
      );
    // The copy gets its name first, and its items in a later write.
    const [exported] = await twins();
    await expect.poll(twins).toEqual([exported, exported]);
  }
});
