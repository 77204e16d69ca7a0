import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { rebuilder } from "../../tools/dev/rebuilder";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** Each step takes a second, and throws while its name is in `broken`. */
function project() {
  const events = [];
  const broken = new Set();
  const step = (name, ...folders) => ({
    folders,
    async run() {
      events.push(name);
      await new Promise((resolve) => setTimeout(resolve, 1000));
      if (broken.has(name)) throw new Error(`${name} failed`);
    },
  });
  const changed = rebuilder(
    [step("bundle", "src", "styles"), step("texts", "lang"), step("icons", "src")],
    { built: () => void events.push("reload"), failed: (error) => events.push(error.message) },
  );
  return { events, broken, changed };
}

test("a burst of changes runs the steps that read them once, in order, then reloads", async () => {
  const { events, changed } = project();
  for (const folder of ["lang", "styles", "styles"]) changed(folder);
  await vi.runAllTimersAsync();
  expect(events).toEqual(["bundle", "texts", "reload"]);
});

test("a change during a build is built after it, and the tabs reload once", async () => {
  const { events, changed } = project();
  changed("src");
  await vi.advanceTimersByTimeAsync(500);
  changed("styles");
  await vi.runAllTimersAsync();
  expect(events).toEqual(["bundle", "icons", "bundle", "reload"]);
});

test("a failed build reloads nothing, and the next change finishes it", async () => {
  const { events, broken, changed } = project();
  broken.add("bundle");
  changed("src");
  await vi.runAllTimersAsync();
  expect(events.splice(0)).toEqual(["bundle", "bundle failed"]);
  broken.clear();
  changed("lang");
  await vi.runAllTimersAsync();
  expect(events).toEqual(["bundle", "texts", "icons", "reload"]);
});
