/** Runs once before Vitest's tests, and once before Playwright's. */
import { buildHeadless } from "../../playground/headless/build";
import { isCastSaved, saveCast } from "./cast";

export default async function setUp(): Promise<void> {
  await buildHeadless();
  if (isCastSaved()) return;
  const { HeadlessTable } = await import("./headless/table");
  const table = await HeadlessTable.open({ seed: "cast" });
  await saveCast(table);
  await table.finish();
}
