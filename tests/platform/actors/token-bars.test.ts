import { expectData, expectTold, setTable } from "../../support/metal";
import { test, typeInBar } from "../../support/table";

test("changes typed in one bar at the same time all count, within its bounds", async ({
  table,
}) => {
  const gm = await setTable(table);
  const player = await table.join("player1");
  const { resume } = await table.suspend(player);
  await typeInBar(player, "Ragnar", "-3");
  await typeInBar(gm, "Ragnar", "-2");
  await expectData(gm, "Ragnar", { effort: 8 });
  resume();
  await expectData(gm, "Ragnar", { effort: 5 });
  await typeInBar(player, "Ragnar", "-30");
  await expectData(gm, "Ragnar", { effort: 0 });
  await typeInBar(player, "Ragnar", "1.5");
  await expectTold(player, "Barre du jeton");
  await typeInBar(gm, "Garde 1", "-3");
  await expectData(gm, "Garde 1", { ticked: 3 });
  await typeInBar(gm, "Garde 1", "+9");
  await expectData(gm, "Garde 1", { ticked: 0 });
});
