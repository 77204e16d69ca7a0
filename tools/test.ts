/** `npm test`: Vitest, then Playwright even if that failed, then one count for both. */
import { spawnSync } from "node:child_process";
import { existsSync, rmSync } from "node:fs";
import { ensureBrowser } from "./browser";
import { runCommand } from "./cli/messages.js";
import { readJson, writeFile } from "./files";
import { closingLines, countPlaywright, countVitest, type Count } from "./test-count";

const REPORTS = "build/reports";
const total: Count = { passed: 0, failed: 0, flaky: [] };

function run<Report>(command: string, file: string, count: (report: Report) => Count): void {
  const env = { ...process.env, PLAYWRIGHT_JSON_OUTPUT_FILE: file };
  const { status } = spawnSync(command, { shell: true, stdio: "inherit", env });
  const counted = existsSync(file) ? count(readJson<Report>(file)) : null;
  total.passed += counted?.passed ?? 0;
  // A runner can fail with no failed test, as when a file does not load.
  total.failed += counted?.failed || Number(status !== 0);
  total.flaky.push(...(counted?.flaky ?? []));
}

rmSync(REPORTS, { recursive: true, force: true });
run(
  `npx vitest run --allowOnly=false --reporter=default --reporter=json --outputFile=${REPORTS}/vitest.json`,
  `${REPORTS}/vitest.json`,
  countVitest,
);
await runCommand(() => {
  ensureBrowser();
  run(
    "npx playwright test --forbid-only --reporter=list,json",
    `${REPORTS}/playwright.json`,
    countPlaywright,
  );
});
if (process.exitCode) total.failed += 1;

writeFile(`${REPORTS}/total.txt`, closingLines(total));
process.stdout.write(closingLines(total));
process.exitCode = Number(total.failed > 0);
