import { expect, test, token, typeInBar } from "../../support/table";

test.use({ world: "metal", combat: true });

test("Effort and a counter can be typed in a token's bar", async ({ table }) => {
  const gm = await table.join("gm");
  await typeInBar(gm, "Ragnar", "-3");
  await expect(token(gm, "Ragnar").locator(".bar1")).toHaveAttribute("data-value", "7");
  await typeInBar(gm, "Garde 1", "12");
  await expect(token(gm, "Garde 1").locator(".bar1")).toHaveAttribute("data-value", "12");
});
