/** A user's mouse and keyboard: the events that a browser would send, in its order, and what it does by default. */
import { setImmediate as promisesSettled } from "node:timers/promises";
import { Look } from "../../../playground/headless/display";
import type { TabWindow } from "../../../playground/headless/tab";
import { isDisabled } from "./find";

export interface ClickOptions {
  button?: "left" | "right";
  modifiers?: string[];
  clickCount?: number;
}

const FOCUSABLE =
  "input, select, textarea, button, summary, a[href], [tabindex], [contenteditable]";
const TEXT_FIELD = "textarea, input:not([type=checkbox], [type=radio], [type=file])";

const NAMED_KEYS = ["Enter", "Escape", "Tab", "Shift", "Control", "Alt", "Meta"];

const held = (modifiers: string[]) => ({
  shiftKey: modifiers.includes("Shift"),
  ctrlKey: modifiers.includes("Control"),
  altKey: modifiers.includes("Alt"),
  metaKey: modifiers.includes("Meta"),
});

function classOf(type: string): string {
  if (/^(pointer|click|auxclick|contextmenu)/.test(type)) return "PointerEvent";
  if (/^(mouse|dblclick|drag|drop)/.test(type)) return "MouseEvent";
  return type.startsWith("key") ? "KeyboardEvent" : "Event";
}

export class User {
  /** The field being typed in, and what it held before: leaving it, or Enter, sends `change` if that differs. */
  #edit: { field: HTMLInputElement; before: string } | undefined;
  readonly #keysDown = new Set<string>();

  constructor(private readonly window: TabWindow) {
    window.addEventListener("blur", () => this.#commit(), { capture: true });
  }

  get #focused(): HTMLElement {
    return this.window.document.activeElement ?? this.window.document.body;
  }

  /** False if a listener prevented the default. */
  dispatch(target: Element, type: string, init: object = {}): boolean {
    const { window } = this;
    const options = { bubbles: true, cancelable: true, view: window, ...init };
    const event = new window[classOf(type)](type, options);
    Object.defineProperty(event, "timeStamp", { value: window.performance.now() });
    if ("dataTransfer" in init) Object.assign(event, { dataTransfer: init.dataTransfer });
    return target.dispatchEvent(event);
  }

  /** A browser runs the promises that one event settles before it sends the next. */
  async #send(target: Element, type: string, init?: object): Promise<boolean> {
    const goesOn = this.dispatch(target, type, init);
    await promisesSettled();
    return goesOn;
  }

  #commit(): void {
    const edit = this.#edit;
    this.#edit = undefined;
    if (edit && edit.field.value !== edit.before) this.dispatch(edit.field, "change");
  }

  async hover(target: Element): Promise<void> {
    await this.#send(target, "pointerover");
  }

  async click(
    target: Element,
    { button = "left", modifiers = [], clickCount = 1 }: ClickOptions = {},
  ): Promise<void> {
    for (const key of modifiers) await this.down(key);
    await this.hover(target);
    for (let detail = 1; detail <= clickCount; detail++) {
      const init = { ...held(modifiers), button: button === "left" ? 0 : 2, detail };
      await this.#send(target, "pointerdown", init);
      if (await this.#send(target, "mousedown", init)) this.#focusAround(target);
      if (button === "right") await this.#send(target, "contextmenu", init);
      await this.#send(target, "pointerup", init);
      await this.#send(target, "mouseup", init);
      if (!target.isConnected || isDisabled(target)) break;
      await this.#send(target, button === "left" ? "click" : "auxclick", init);
      if (detail === 2) await this.#send(target, "dblclick", init);
    }
    for (const key of modifiers) await this.up(key);
  }

  #focusAround(target: Element): void {
    const control = target.closest<HTMLElement>(FOCUSABLE);
    if (control) control.focus();
    else this.#focused.blur();
  }

  async fill(field: HTMLInputElement, text: string): Promise<void> {
    field.focus();
    if (field.hasAttribute("contenteditable")) field.textContent = text;
    else if (!field.matches(TEXT_FIELD)) throw new Error(`${field.outerHTML} cannot be filled.`);
    else {
      if (this.#edit?.field !== field) this.#edit = { field, before: field.value };
      field.value = field.maxLength > 0 ? text.slice(0, field.maxLength) : text;
    }
    await this.#send(field, "input");
  }

  async choose(list: HTMLSelectElement, option: HTMLOptionElement): Promise<void> {
    list.selectedIndex = [...list.options].indexOf(option);
    this.dispatch(list, "input");
    await this.#send(list, "change");
  }

  async type(text: string): Promise<void> {
    for (const key of text) {
      await this.down(key);
      await this.up(key);
    }
  }

  /** One key, with any modifiers before it: `Enter`, `Shift+I`. */
  async press(combination: string): Promise<void> {
    const keys = combination.split("+").map((key) => key.replace(/^Key/, "").replace("Space", " "));
    for (const key of keys) await this.down(key);
    for (const key of keys.reverse()) await this.up(key);
  }

  /** A key that is already down repeats. */
  async down(key: string): Promise<void> {
    if (key.length > 1 && !NAMED_KEYS.includes(key))
      throw new Error(`Only a browser knows what ${key} does: make this test a spec.`);
    const repeat = this.#keysDown.has(key);
    this.#keysDown.add(key);
    const init = { ...this.#keyInit(key), repeat };
    if (await this.#send(this.#focused, "keydown", init)) await this.#actOn(key, init);
  }

  async up(key: string): Promise<void> {
    this.#keysDown.delete(key);
    await this.#send(this.#focused, "keyup", this.#keyInit(key));
  }

  #keyInit(key: string) {
    const code = /^[a-z]$/i.test(key) ? `Key${key.toUpperCase()}` : key.replace(" ", "Space");
    return { key, code, ...held([...this.#keysDown]) };
  }

  async #actOn(key: string, init: ReturnType<typeof held>): Promise<void> {
    const target = this.#focused as HTMLInputElement;
    const presses =
      key === "Enter"
        ? "button, summary, a[href]"
        : "button, summary, [type=checkbox], [type=radio]";
    if (key === "Tab") this.#moveFocus(init.shiftKey ? -1 : 1);
    else if ((key === "Enter" || key === " ") && target.matches(presses))
      await this.#send(target, "click", init);
    else if (key === "Enter" && target.localName === "input") await this.#submitFrom(target);
    else if (key.length === 1 && !init.ctrlKey && target.matches(TEXT_FIELD)) {
      const { value, selectionStart: start, selectionEnd: end } = target;
      await this.fill(target, value.slice(0, start) + key + value.slice(end));
    }
  }

  async #submitFrom(field: HTMLInputElement): Promise<void> {
    this.#commit();
    const { form } = field;
    if (!form) return;
    const button = [...form.elements].find(({ type }) => type === "submit");
    if (button && !isDisabled(button)) await this.#send(button, "click");
    else if (!button && form.querySelectorAll(TEXT_FIELD).length === 1) form.requestSubmit();
  }

  #moveFocus(step: number): void {
    const look = new Look();
    const stops = [...this.window.document.querySelectorAll<HTMLElement>(FOCUSABLE)].filter(
      (each) =>
        each === this.#focused ||
        (each.getAttribute("tabindex") !== "-1" && !isDisabled(each) && look.isShown(each)),
    );
    const next = stops[stops.indexOf(this.#focused) + step];
    next?.focus();
    if (next?.matches(TEXT_FIELD)) next.select();
  }
}
