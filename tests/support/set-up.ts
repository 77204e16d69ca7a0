/** Runs once before Vitest's tests, and once before Playwright's. */
import { buildHeadless } from "../../playground/headless/build";
import { isCastSaved, saveCast } from "./cast";

export default async function setUp(): Promise<void> {
  await buildHeadless();
  if (isCastSaved()) return;
  const { HeadlessTable } = await import("./headless/table");
  // The snapshot stores none of the settings that this option pins, so each test chooses.
  const table = await HeadlessTable.open({ seed: "cast", automation: true });
  await saveCast(table);
  await table.finish();
}
