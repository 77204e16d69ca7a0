/** `npm test`: Vitest, then Playwright even if that failed, then one count for both. */
import { spawnSync } from "node:child_process";
import { existsSync, rmSync } from "node:fs";
import { ensureBrowser } from "./browser";
import { runCommand } from "./cli/messages.js";
import { readJson, writeFile } from "./files";

const REPORTS = "build/reports";
const total = { passed: 0, failed: 0 };

function run<Report>(
  command: string,
  file: string,
  count: (report: Report) => [number, number],
): void {
  const env = { ...process.env, PLAYWRIGHT_JSON_OUTPUT_FILE: file };
  const { status } = spawnSync(command, { shell: true, stdio: "inherit", env });
  const [passed, failed] = existsSync(file) ? count(readJson<Report>(file)) : [0, 0];
  total.passed += passed;
  // A runner can fail with no failed test, as when a file does not load.
  total.failed += failed || Number(status !== 0);
}

rmSync(REPORTS, { recursive: true, force: true });
run<{ numPassedTests: number; numFailedTests: number }>(
  `npx vitest run --reporter=default --reporter=json --outputFile=${REPORTS}/vitest.json`,
  `${REPORTS}/vitest.json`,
  (report) => [report.numPassedTests, report.numFailedTests],
);
await runCommand(() => {
  ensureBrowser();
  run<{ stats: { expected: number; unexpected: number } }>(
    "npx playwright test --reporter=list,json",
    `${REPORTS}/playwright.json`,
    ({ stats }) => [stats.expected, stats.unexpected],
  );
});
if (process.exitCode) total.failed += 1;

const line = `${total.passed} passed, ${total.failed} failed\n`;
writeFile(`${REPORTS}/total.txt`, line);
process.stdout.write(line);
process.exitCode = Number(total.failed > 0);
