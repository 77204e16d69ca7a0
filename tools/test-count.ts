/** Reads the JSON reports of Vitest and Playwright, and words the count that ends `npm test`. */
import type { JSONReport, JSONReportSuite } from "@playwright/test/reporter";

export interface Count {
  passed: number;
  failed: number;
  /** The titles of the tests that failed, then passed on their retry. They are in neither number. */
  flaky: string[];
}

/** Vitest retries nothing, so none of its tests is flaky. */
export function countVitest(report: { numPassedTests: number; numFailedTests: number }): Count {
  return { passed: report.numPassedTests, failed: report.numFailedTests, flaky: [] };
}

function flakyTitles({ specs, suites = [] }: JSONReportSuite): string[] {
  const own = specs.flatMap(({ file, title, tests }) =>
    tests
      .filter(({ status }) => status === "flaky")
      .map(({ projectName }) => `[${projectName}] ${file} › ${title}`),
  );
  return [...own, ...suites.flatMap(flakyTitles)];
}

export function countPlaywright({ stats, suites }: JSONReport): Count {
  return { passed: stats.expected, failed: stats.unexpected, flaky: suites.flatMap(flakyTitles) };
}

/** Two lines: the flaky tests, then `N passed, N failed`. Programs read the second, so its form is fixed. */
export function closingLines({ passed, failed, flaky }: Count): string {
  const titles = flaky.length ? `: ${flaky.join("; ").replace(/\s+/g, " ")}` : "";
  return `${flaky.length} flaky${titles}\n${passed} passed, ${failed} failed\n`;
}
