import AxeBuilder from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";

/** Fails on any serious or critical fault that axe finds under `selector`. */
export async function expectAccessible(page: Page, selector = ".bm"): Promise<void> {
  // A tooltip would cover what is under test.
  await page.mouse.move(0, 0);
  const axe = new AxeBuilder({ page }).include(selector).setLegacyMode();
  const { violations, passes } = await axe.analyze();
  const faults = violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
  expect(faults).toEqual([]);
  expect(passes.length).toBeGreaterThan(0);
}
