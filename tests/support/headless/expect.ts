/**
 * Playwright's `expect` over Vitest's. An assertion on a locator, or a poll, lets the table's clock run until it holds.
 * One that says that something is absent first lets the table settle, or it would hold because nothing had happened yet.
 */
import { expect as vitestExpect } from "vitest";
import { Look } from "../../../playground/headless/display";
import { isDisabled, nameOf, tidy, type Wanted } from "./find";
import { controlOf, HeadlessLocator } from "./locator";
import { PATIENCE_MS } from "./scripts";
import { HeadlessTable } from "./table";

/** Whether an assertion holds, and what it saw. With no `holds`, there was nothing to judge: `not` fails too. */
type Verdict = { holds?: boolean; saw: unknown };
type Judge = (locator: HeadlessLocator, ...args: never[]) => Verdict;

const POLL_MS = 50;

function fits(text: string, wanted: Wanted, isWhole: boolean): boolean {
  if (typeof wanted !== "string") return text.search(wanted) >= 0;
  return isWhole ? tidy(text) === tidy(wanted) : tidy(text).includes(tidy(wanted));
}

function judgeOne<T>(
  locator: HeadlessLocator,
  read: (element: Element) => T,
  test: (saw: T) => boolean,
): Verdict {
  const element = locator.element();
  if (!element) return { saw: "no match" };
  const saw = read(element);
  return { holds: test(saw), saw };
}

/** A list of texts is matched in order: by every element if `isWhole`, and otherwise by some. */
function judgeText(
  locator: HeadlessLocator,
  wanted: Wanted | Wanted[],
  isWhole: boolean,
  { useInnerText = false } = {},
): Verdict {
  const read = (element: Element): string =>
    useInnerText ? new Look().textOf(element) : element.textContent;
  if (!Array.isArray(wanted)) return judgeOne(locator, read, (text) => fits(text, wanted, isWhole));
  const saw = locator.elements().map(read);
  let met = 0;
  for (const text of saw) if (met < wanted.length && fits(text, wanted[met], isWhole)) met++;
  return { holds: met === wanted.length && (!isWhole || saw.length === met), saw };
}

function isShown(locator: HeadlessLocator): boolean {
  const element = locator.element();
  return element !== undefined && new Look().isShown(element);
}

const judgeState =
  (read: (element: Element) => boolean): Judge =>
  (locator) =>
    judgeOne(locator, read, Boolean);

const isValue = (saw: string | null, wanted: Wanted): boolean =>
  saw !== null && (typeof wanted === "string" ? saw === wanted : saw.search(wanted) >= 0);

const JUDGES: Record<string, Judge> = {
  toContainText: (locator, wanted, options) => judgeText(locator, wanted, false, options),
  toHaveText: (locator, wanted, options) => judgeText(locator, wanted, true, options),
  toHaveCount(locator, count) {
    const saw = locator.elements().length;
    return { holds: saw === count, saw };
  },
  toBeVisible: (locator) => ({ holds: isShown(locator), saw: locator.element()?.outerHTML }),
  toBeHidden: (locator) => ({ holds: !isShown(locator), saw: locator.element()?.outerHTML }),
  toBeAttached: (locator) => ({
    holds: Boolean(locator.element()),
    saw: locator.element()?.outerHTML,
  }),
  toBeChecked: judgeState((element) => controlOf(element).checked),
  toBeDisabled: judgeState((element) => isDisabled(controlOf(element))),
  toBeEnabled: judgeState((element) => !isDisabled(controlOf(element))),
  toBeFocused: judgeState((element) => element.ownerDocument.activeElement === element),
  toBeEmpty: (locator) =>
    judgeOne(
      locator,
      (element) =>
        element.matches("input, textarea") ? element.value : element.textContent.trim(),
      (text) => text === "",
    ),
  toHaveValue: (locator, wanted) =>
    judgeOne(
      locator,
      (element) => controlOf(element).value,
      (saw) => isValue(saw, wanted),
    ),
  toHaveAttribute: (locator, name, wanted = /^/) =>
    judgeOne(
      locator,
      (element) => element.getAttribute(name),
      (saw) => isValue(saw, wanted),
    ),
  toHaveClass: (locator, wanted) =>
    judgeOne(
      locator,
      ({ className }) => className,
      (saw) => isValue(saw, wanted),
    ),
  toHaveAccessibleName: (locator, wanted) =>
    judgeOne(
      locator,
      (element) => nameOf(element),
      (saw) => fits(saw, wanted, true),
    ),
};

const saysAbsent = (matcher: string, [wanted]: unknown[]): boolean =>
  ["toBeHidden", "toBeEmpty"].includes(matcher) ||
  wanted === 0 ||
  (Array.isArray(wanted) && wanted.length === 0);

/** Offers any matcher by name, and `not` before it. */
function matchers(
  assert: (matcher: string, args: unknown[], isNot: boolean) => Promise<void>,
  isNot = false,
): object {
  return new Proxy(
    {},
    {
      get: (_, matcher: string) =>
        matcher === "not"
          ? matchers(assert, !isNot)
          : (...args: unknown[]) => assert(matcher, args, isNot),
    },
  );
}

function expectLocator(locator: HeadlessLocator, message = ""): object {
  return matchers(async (matcher, args, isNot) => {
    const judge = JUDGES[matcher];
    if (!judge) throw new Error(`Only a browser can judge ${matcher}: make this test a spec.`);
    const table = HeadlessTable.current;
    if (isNot || saysAbsent(matcher, args)) await table.settle();
    let verdict: Verdict;
    const holds = (): boolean => (verdict = judge(locator, ...args)).holds === !isNot;
    if (await table.clock.until(holds, args.at(-1)?.timeout ?? PATIENCE_MS)) return;
    const expected = `${isNot ? "not " : ""}${matcher} ${args.map(String).join(", ")}`;
    throw new Error(
      `${message} ${locator.description}\nExpected ${expected}\nSaw ${tidy(String(verdict.saw))}`,
    );
  });
}

function poll(
  read: () => unknown,
  options: string | { message?: string; timeout?: number } = {},
): object {
  const { message, timeout = PATIENCE_MS } =
    typeof options === "string" ? { message: options } : options;
  return matchers(async (matcher, args, isNot) => {
    const table = HeadlessTable.current;
    const deadline = table.clock.now + timeout;
    // A poll may well say that a value has not changed.
    await table.settle();
    for (;;) {
      const assertion = vitestExpect(await read(), message);
      try {
        return (isNot ? assertion.not : assertion)[matcher](...args);
      } catch (error) {
        if (table.clock.now >= deadline) throw error;
      }
      await table.wait(POLL_MS);
    }
  });
}

const { any, anything, arrayContaining, objectContaining, stringContaining, stringMatching } =
  vitestExpect;

export const expect = Object.assign(
  (value: unknown, message?: string) =>
    value instanceof HeadlessLocator ? expectLocator(value, message) : vitestExpect(value, message),
  { poll, any, anything, arrayContaining, objectContaining, stringContaining, stringMatching },
);
