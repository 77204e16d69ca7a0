import { read, row, startFight } from "../support/d100";
import { expect, test } from "../support/table";

test.use({ world: "d100" });

test("a long weapon name wraps in the tracker", async ({ table }) => {
  const gm = await table.join("gm");
  const name = "Grande hache de bataille cérémonielle des seigneurs du Nord lointain";
  const axe = "actor.items.getName('Hache de bataille')";
  await read(gm, "Pillard 1", `${axe}.update({ name: "${name}" }).then(() => null)`);
  await startFight(table, gm, "Pillard 1", "Ismène");
  const raider = row(gm, "Pillard 1");
  await expect(raider.getByRole("button", { name })).toBeInViewport({ ratio: 1 });
});
