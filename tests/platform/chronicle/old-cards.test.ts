import { savedWorld, untilMigrated } from "../../support/old-formats";
import { expect, test } from "../../support/table";
import { endEvening, journals } from "./support";

for (const file of ["metal-format-1.json", "d100-format-1.json"]) {
  test(`the cards of ${file} are told, once`, async ({ table }) => {
    await table.load(savedWorld(file));
    const gm = await table.join("gm");
    await untilMigrated(gm);
    await table.settle();
    await endEvening(gm, { title: "Un" });
    await endEvening(gm, { title: "Deux" });
    const { Un, Deux } = (await journals(gm)).Chronique;
    expect(Un.join(" ")).toMatch(/s’affrontent|s’en prend/);
    expect(Un.join(" ")).not.toMatch(/BM\.|[{}]|undefined/);
    expect(Deux).toEqual(["La soirée se passe sans fait d’armes."]);
  });
}
