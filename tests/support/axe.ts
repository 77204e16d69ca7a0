import AxeBuilder from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";

/** The rules whose verdict depends on the theme. */
const COLOUR_RULES = ["color-contrast", "link-in-text-block"];

async function expectNoFault(page: Page, selector: string, runOnly?: string[]): Promise<void> {
  // Left to itself, the builder sends and compiles the whole of axe for every check.
  const axeSource = (await page.evaluate(() => "axe" in window)) ? "void 0" : undefined;
  const { violations, passes } = await new AxeBuilder({ page, axeSource })
    // Describing every element that passes takes longer than checking it.
    .options({ resultTypes: ["violations"], ...(runOnly && { runOnly }) })
    .include(selector)
    .setLegacyMode()
    .analyze();
  const faults = violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
  expect(faults, await page.evaluate(() => document.body.className)).toEqual([]);
  expect(passes.length).toBeGreaterThan(0);
}

/** Fails on any serious or critical fault that axe finds under `selector`. */
export async function expectAccessible(page: Page, selector = ".bm"): Promise<void> {
  // A tooltip would cover what is under test.
  await page.mouse.move(0, 0);
  await expectNoFault(page, selector);
}

/** A theme is nothing but a class of the page's body. */
const switchTheme = (page: Page): Promise<void> =>
  page.evaluate(() => {
    for (const theme of ["theme-dark", "theme-light"]) document.body.classList.toggle(theme);
    for (const each of document.getAnimations()) if (each instanceof CSSTransition) each.finish();
  });

/** The same, and then the colours of the other theme, so that a test need not be played once for each. */
export async function expectAccessibleInBothThemes(page: Page, selector = ".bm"): Promise<void> {
  await expectAccessible(page, selector);
  await switchTheme(page);
  await expectNoFault(page, selector, COLOUR_RULES);
  await switchTheme(page);
}
