/** `test` and `expect` with no browser: Playwright's manner, run by Vitest. */
import { beforeEach, describe, test as vitest } from "vitest";
import { HeadlessTable, type HeadlessOptions } from "./table";

export { expect } from "./expect";

type Body = (fixtures: { table: HeadlessTable }) => Promise<void>;

/** Real time bounds only a test that never yields to the table's clock. */
const TIMEOUT_MS = 600_000;

const optionsOf = new WeakMap<object, Partial<HeadlessOptions>>();

function define(title: string, body: Body, more: Partial<HeadlessOptions>, tags: string[]): void {
  vitest(title, { timeout: TIMEOUT_MS, tags }, async ({ task, onTestFinished }) => {
    const table = await HeadlessTable.open({ ...optionsOf.get(task), ...more });
    onTestFinished(() => table.finish(), TIMEOUT_MS);
    await body({ table });
  });
}

/** A title with `@both` runs as v13 and as v14. Its v13 run is the only kind that `npm run test:quick` plays. */
export function test(title: string, body: Body): void {
  const isForBoth = title.includes("@both");
  define(title, body, {}, isForBoth ? [] : ["full"]);
  if (isForBoth) define(`${title} (v14)`, body, { generation: 14 }, ["full"]);
}

test.describe = describe;

/** Sets options of the table, for the tests of this file or of this `describe`. */
test.use = (options: Partial<HeadlessOptions>): void =>
  beforeEach(({ task }) => void optionsOf.set(task, { ...optionsOf.get(task), ...options }));

test.step = async <T>(title: string, body: () => Promise<T>): Promise<T> => {
  try {
    return await body();
  } catch (error) {
    if (error instanceof Error) error.message = `${title}: ${error.message}`;
    throw error;
  }
};
