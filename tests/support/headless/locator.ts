/** The part of Playwright's `Locator` that tests use. As there, an action needs one match, shown and enabled. */
import { Look } from "../../../playground/headless/display";
import {
  byLabel,
  byPlaceholder,
  byRole,
  bySelector,
  byText,
  isDisabled,
  isMatch,
  tidy,
  type RoleOptions,
  type Wanted,
} from "./find";
import type { ClickOptions } from "./input";
import type { HeadlessPage } from "./page";
import { copy, Handle, PATIENCE_MS, type Script } from "./scripts";

type Find = (root: Element) => Element[];
type Exact = { exact?: boolean };

interface Filter {
  has?: HeadlessLocator;
  hasNot?: HeadlessLocator;
  hasText?: Wanted;
  hasNotText?: Wanted;
  visible?: boolean;
}

/** The searches that a page and a locator both offer. */
export abstract class Finder {
  protected abstract narrow(description: string, find: Find): HeadlessLocator;

  locator(selector: string, filter?: Filter): HeadlessLocator {
    const found = this.narrow(selector, (root) => bySelector(root, selector));
    return filter ? found.filter(filter) : found;
  }

  getByRole(role: string, options?: RoleOptions): HeadlessLocator {
    return this.narrow(`${role} ${options?.name ?? ""}`, (root) => byRole(root, role, options));
  }

  getByLabel(label: Wanted, { exact }: Exact = {}): HeadlessLocator {
    return this.narrow(`label ${label}`, (root) => byLabel(root, label, exact));
  }

  getByPlaceholder(text: Wanted, { exact }: Exact = {}): HeadlessLocator {
    return this.narrow(`placeholder ${text}`, (root) => byPlaceholder(root, text, exact));
  }

  getByText(text: Wanted, { exact }: Exact = {}): HeadlessLocator {
    return this.narrow(`text ${text}`, (root) => byText(root, text, exact));
  }
}

const isUsable = (element: Element): boolean => new Look().isShown(element) && !isDisabled(element);

/** A label stands for its control. */
export const controlOf = (element: Element): HTMLInputElement =>
  element.matches("input, select, textarea, button")
    ? element
    : (element.closest("label")?.control ?? element);

export class HeadlessLocator extends Finder {
  constructor(
    private readonly tab: HeadlessPage,
    readonly description: string,
    private readonly find: Find,
  ) {
    super();
  }

  page(): HeadlessPage {
    return this.tab;
  }

  /** The matches at this instant. */
  elements(): Element[] {
    return this.find(this.tab.window.document.documentElement);
  }

  /** The match at this instant, if there is one. Several are an error. */
  element(): Element | undefined {
    const found = this.elements();
    if (found.length <= 1) return found[0];
    const tags = found.map(({ outerHTML }) => tidy(outerHTML).slice(0, 200));
    throw new Error(`${this.description} has ${found.length} matches:\n${tags.join("\n")}`);
  }

  #derive(description: string, change: (found: Element[]) => Element[]): HeadlessLocator {
    return new HeadlessLocator(this.tab, `${this.description} › ${description}`, (root) =>
      change(this.find(root)),
    );
  }

  protected narrow(description: string, find: Find): HeadlessLocator {
    return this.#derive(description, (found) => [...new Set(found.flatMap((each) => find(each)))]);
  }

  filter({ has, hasNot, hasText, hasNotText, visible }: Filter): HeadlessLocator {
    const isKept = (element: Element): boolean =>
      (hasText === undefined || isMatch(element.textContent, hasText)) &&
      (hasNotText === undefined || !isMatch(element.textContent, hasNotText)) &&
      (visible === undefined || new Look().isShown(element) === visible) &&
      (!has || has.find(element).length > 0) &&
      (!hasNot || hasNot.find(element).length === 0);
    return this.#derive(`with ${hasText ?? has?.description ?? "a filter"}`, (found) =>
      found.filter(isKept),
    );
  }

  and(other: HeadlessLocator): HeadlessLocator {
    return this.#derive(`and ${other.description}`, (found) =>
      found.filter((each) => other.elements().includes(each)),
    );
  }

  nth(index: number): HeadlessLocator {
    return this.#derive(`#${index}`, (found) => (found.at(index) ? [found.at(index)] : []));
  }

  first(): HeadlessLocator {
    return this.nth(0);
  }

  last(): HeadlessLocator {
    return this.nth(-1);
  }

  async #wait(isReady: (element: Element) => boolean = () => true): Promise<HTMLInputElement> {
    let element: Element | undefined;
    const isFound = (): boolean => (element = this.element()) !== undefined && isReady(element);
    if (await this.tab.clock.until(isFound, PATIENCE_MS)) return element;
    const told = this.tab.window.document.getElementById("notifications")?.textContent;
    const fault = element
      ? `is hidden or disabled: ${tidy(element.outerHTML).slice(0, 300)}`
      : "has no match";
    throw new Error(`${this.description} ${fault}. ${told}`);
  }

  async #now(): Promise<Element[]> {
    await this.tab.clock.catchUp();
    return this.elements();
  }

  async count(): Promise<number> {
    return (await this.#now()).length;
  }

  async all(): Promise<HeadlessLocator[]> {
    return (await this.#now()).map((_, index) => this.nth(index));
  }

  async allTextContents(): Promise<string[]> {
    return (await this.#now()).map(({ textContent }) => textContent);
  }

  async isVisible(): Promise<boolean> {
    await this.tab.clock.catchUp();
    const element = this.element();
    return element !== undefined && new Look().isShown(element);
  }

  async getAttribute(name: string): Promise<string | null> {
    return (await this.#wait()).getAttribute(name);
  }

  async textContent(): Promise<string> {
    return (await this.#wait()).textContent;
  }

  async innerText(): Promise<string> {
    return new Look()
      .textOf(await this.#wait())
      .replace(/ *\n[ \n]*/g, "\n")
      .trim();
  }

  async innerHTML(): Promise<string> {
    return (await this.#wait()).innerHTML;
  }

  async inputValue(): Promise<string> {
    return controlOf(await this.#wait()).value;
  }

  async evaluate(script: Script, argument?: unknown): Promise<unknown> {
    return new Handle(this.tab, await this.#wait()).evaluate(script, argument);
  }

  async evaluateAll(script: Script, argument?: unknown): Promise<unknown> {
    return new Handle(this.tab, await this.#now()).evaluate(script, argument);
  }

  async dispatchEvent(type: string, init: object = {}): Promise<void> {
    this.tab.user.dispatch(await this.#wait(), type, copy(init));
  }

  async click(options?: ClickOptions): Promise<void> {
    await this.tab.user.click(await this.#wait(isUsable), options);
  }

  dblclick(options?: ClickOptions): Promise<void> {
    return this.click({ ...options, clickCount: 2 });
  }

  async hover(): Promise<void> {
    await this.tab.user.hover(await this.#wait((element) => new Look().isShown(element)));
  }

  async focus(): Promise<void> {
    (await this.#wait()).focus();
  }

  async blur(): Promise<void> {
    (await this.#wait()).blur();
  }

  async fill(text: string): Promise<void> {
    const isEditable = (element: Element): boolean =>
      isUsable(element) && !element.hasAttribute("readonly");
    await this.tab.user.fill(
      controlOf(await this.#wait((each) => isEditable(controlOf(each)))),
      text,
    );
  }

  async press(keys: string): Promise<void> {
    await this.focus();
    await this.tab.user.press(keys);
  }

  async setChecked(checked: boolean): Promise<void> {
    const element = await this.#wait(
      (each) => controlOf(each).checked === checked || isUsable(each),
    );
    if (controlOf(element).checked === checked) return;
    await this.tab.user.click(element);
    if (controlOf(element).checked !== checked)
      throw new Error(`A click did not change ${this.description}.`);
  }

  check(): Promise<void> {
    return this.setChecked(true);
  }

  uncheck(): Promise<void> {
    return this.setChecked(false);
  }

  /** A bare string is an option's value or its label. */
  async selectOption(
    wanted: string | { label?: string; value?: string; index?: number },
  ): Promise<void> {
    const { value, label, index } =
      typeof wanted === "string" ? { value: wanted, label: wanted } : wanted;
    const optionIn = (element: Element): HTMLOptionElement | undefined =>
      [...controlOf(element).options].find(
        (option, at) =>
          !isDisabled(option) &&
          (option.value === value ||
            at === index ||
            (label !== undefined && isMatch(option.textContent, label, true))),
      );
    const list = await this.#wait(
      (element) => isUsable(controlOf(element)) && Boolean(optionIn(element)),
    );
    await this.tab.user.choose(controlOf(list), optionIn(list));
  }
}
