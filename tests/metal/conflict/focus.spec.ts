import { row, setTable, startConflict } from "../../support/metal";
import { expect, test } from "../../support/table";
import { pipsLeft } from "./gestures";

test("the keyboard's focus stays in its row when its pip is spent", async ({ table }) => {
  const gm = await setTable(table);
  await startConflict(gm, ["Ragnar", "Ysolde"]);
  await pipsLeft(gm, "Ragnar").last().press("Enter");
  await expect(pipsLeft(gm, "Ragnar")).toHaveCount(1);
  await expect(row(gm, "Ragnar").locator(":focus")).toHaveCount(1);
});
