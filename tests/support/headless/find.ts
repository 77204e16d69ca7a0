/** Finds elements by role, label and text, under Playwright's rules. */
import { computeAccessibleName, getRole } from "dom-accessibility-api";
import { Look } from "../../../playground/headless/display";

export type Wanted = string | RegExp;

export const tidy = (text: string): string =>
  text
    .replace(/[\u200b\u00ad]/g, "")
    .trim()
    .replace(/\s+/g, " ");

/** A string is looked for anywhere in the text and in any case, unless it must be `exact`. */
export function isMatch(text: string, wanted: Wanted, exact = false): boolean {
  if (typeof wanted !== "string") return text.search(wanted) >= 0;
  return exact
    ? tidy(text) === tidy(wanted)
    : tidy(text).toLowerCase().includes(tidy(wanted).toLowerCase());
}

export function nameOf(element: Element, look = new Look()): string {
  const getComputedStyle = (each: Element) => ({
    getPropertyValue: (property: string) => (property === "display" ? look.displayOf(each) : ""),
  });
  return tidy(
    computeAccessibleName(element, {
      getComputedStyle,
      computedStyleSupportsPseudoElements: false,
    }),
  );
}

export const isDisabled = (element: Element): boolean =>
  element.closest("[aria-disabled=true]") !== null ||
  (element.matches("button, input, select, textarea, option, fieldset") &&
    (element.hasAttribute("disabled") || element.closest("fieldset[disabled]") !== null));

/** A selector may start with a combinator, and may end with Playwright's `:visible`. */
export function bySelector(root: Element, selector: string): Element[] {
  if (selector.startsWith("token=")) return byTokenName(root, JSON.parse(selector.slice(6)));
  if (!selector.endsWith(":visible"))
    return [...root.querySelectorAll(selector.replace(/^>/, ":scope >"))];
  const look = new Look();
  return bySelector(root, selector.replace(/:visible$/, "")).filter((each) => look.isShown(each));
}

function byTokenName(root: Element, name: string): Element[] {
  const { canvas } = root.ownerDocument.defaultView;
  return bySelector(root, "#tokens .token").filter(
    ({ dataset }) => canvas.tokens.get(dataset.tokenId)?.name === name,
  );
}

/** Playwright gives a `summary` no role. */
const roleOf = (element: Element): string | null =>
  element.localName === "summary" ? element.getAttribute("role") : getRole(element);

export interface RoleOptions {
  name?: Wanted;
  exact?: boolean;
  checked?: boolean;
  pressed?: boolean;
  includeHidden?: boolean;
}

export function byRole(root: Element, role: string, options: RoleOptions = {}): Element[] {
  const { name, exact, checked, pressed, includeHidden, ...others } = options;
  if (Object.keys(others).length > 0)
    throw new Error(`getByRole has no option ${Object.keys(others)} here.`);
  const look = new Look();
  return bySelector(root, role === "button" ? "button, input, [role]" : "*").filter(
    (element) =>
      roleOf(element) === role &&
      (checked === undefined || element.checked === checked) &&
      (pressed === undefined || (element.getAttribute("aria-pressed") === "true") === pressed) &&
      (includeHidden || (look.isShown(element) && !element.closest("[aria-hidden=true]"))) &&
      (name === undefined || isMatch(nameOf(element, look), name, exact)),
  );
}

function labelsOf(element: Element): string[] {
  const ids = element.getAttribute("aria-labelledby")?.split(" ");
  if (ids) return ids.map((id) => element.ownerDocument.getElementById(id)?.textContent ?? "");
  const label = element.getAttribute("aria-label");
  if (label?.trim()) return [label];
  return [...(element.labels ?? [])]
    .filter(({ control }) => control === element)
    .map(({ textContent }) => textContent);
}

export const byLabel = (root: Element, wanted: Wanted, exact?: boolean): Element[] =>
  bySelector(root, "*").filter((element) =>
    labelsOf(element).some((label) => isMatch(label, wanted, exact)),
  );

export const byPlaceholder = (root: Element, wanted: Wanted, exact?: boolean): Element[] =>
  bySelector(root, "[placeholder]").filter((element) =>
    isMatch(element.getAttribute("placeholder"), wanted, exact),
  );

/** The innermost elements that hold the text. */
export function byText(root: Element, wanted: Wanted, exact?: boolean): Element[] {
  const holds = (element: Element): boolean => isMatch(element.textContent, wanted, exact);
  return [root, ...bySelector(root, "*")].filter(
    (element) => holds(element) && ![...element.children].some(holds),
  );
}
