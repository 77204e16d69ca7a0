import { expect, test } from "vitest";
import { closingLines, countPlaywright, countVitest } from "../../tools/test-count";

const spec = (title, ...statuses) => ({
  file: "a.spec.ts",
  title,
  tests: statuses.map((status, at) => ({ status, projectName: `v${13 + at}` })),
});

test("flaky tests are named on the line before the count, however deep their suite", () => {
  const nested = { specs: [spec("types\nfast", "expected", "flaky")] };
  const report = {
    stats: { expected: 1, unexpected: 1 },
    suites: [{ specs: [spec("drags", "flaky"), spec("drops", "unexpected")], suites: [nested] }],
  };
  expect(closingLines(countPlaywright(report))).toBe(
    "2 flaky: [v13] a.spec.ts › drags; [v14] a.spec.ts › types fast\n1 passed, 1 failed\n",
  );
});

test("a run with no flaky test says so", () => {
  const count = countVitest({ numPassedTests: 3, numFailedTests: 0 });
  expect(closingLines(count)).toBe("0 flaky\n3 passed, 0 failed\n");
});
