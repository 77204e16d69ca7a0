/** `ApplicationV2`: the render cycle, actions, tabs and forms. */
import { asData, escapeHTML, messageOf, type Data } from "../../shared/data";
import { Hooks } from "../hooks";
import { label, say } from "../i18n";
import { isV14 } from "../session";
import { closest, fill } from "../ui/dom";
import { openContextMenu, type ContextEntry } from "../ui/menu";
import { notifications } from "../ui/notifications";
import { naturalise, openWindow, type View } from "./detached";
import { FormDataExtended } from "./form-data";
import { buildFrame, place, raise, resize } from "./frame";
import {
  inheritOptions,
  type AppOptions,
  type FormConfig,
  type Position,
  type RenderOptions,
} from "./options";

interface TabGroup {
  tabs: { id: string; label?: string; cssClass?: string }[];
  initial?: string;
  labelPrefix?: string;
}

export const instances = new Map<string, ApplicationV2>();
let lastId = 0;

export class ApplicationV2 extends EventTarget {
  static TABS: Record<string, TabGroup> = {};
  static DEFAULT_OPTIONS: Data = {
    id: "app-{id}",
    tag: "div",
    classes: [],
    window: { frame: true, title: "" },
    position: {},
    form: {},
    actions: {},
  };

  readonly options: AppOptions;
  readonly position: Position;
  tabGroups: Record<string, string | null>;
  #element: HTMLElement | undefined;
  #content: HTMLElement | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  /** The browser window that it was detached into. */
  #view: View | undefined;

  static {
    for (const name of isV14 ? [] : ["detachWindow", "attachWindow", "renderChild"])
      Reflect.deleteProperty(this.prototype, name);
  }

  constructor(options: Data = {}) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { ...this.options.position };
    this.tabGroups = Object.fromEntries(
      Object.entries(this.#tabs).map(([id, { initial }]) => [id, initial ?? null]),
    );
  }

  protected _initializeApplicationOptions(options: Data): AppOptions {
    return { ...inheritOptions(this.constructor, options), uniqueId: String(++lastId) };
  }

  get #tabs(): Record<string, TabGroup> {
    return (this.constructor as typeof ApplicationV2).TABS;
  }

  get id(): string {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }

  get title(): string {
    return label(this.options.window.title);
  }

  /** Undefined while the application is closed, although typed as Foundry types it. */
  get element(): HTMLElement {
    return this.#element as HTMLElement;
  }

  get form(): HTMLFormElement | null {
    return this.#element?.localName === "form" ? (this.#element as HTMLFormElement) : null;
  }

  get hasFrame(): boolean {
    return this.options.window.frame;
  }

  get rendered(): boolean {
    return this.#element !== undefined;
  }

  #enqueue(work: () => Promise<void>): Promise<this> {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => undefined);
    return result.then(() => this);
  }

  render(options: RenderOptions | boolean = {}, more: RenderOptions = {}): Promise<this> {
    return this.#enqueue(() =>
      this.#render(typeof options === "boolean" ? { ...more, force: options } : { ...options }),
    );
  }

  async #render(options: RenderOptions): Promise<void> {
    options.isFirstRender = !this.rendered;
    if ((options.isFirstRender && !options.force) || this._canRender(options) === false) return;
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    await this._preRender(context, options);
    const result = await this._renderHTML(context, options);

    const content = this.#content ?? this.#open();
    this._replaceHTML(result, content, options);
    if (this.element.ownerDocument !== document) naturalise(this.element);
    // As in Foundry, a later render keeps the title unless it is given a new one.
    const title = options.isFirstRender
      ? this.title
      : (options.window as { title?: string } | undefined)?.title;
    if (title !== undefined) this.element.querySelector(".window-title")?.replaceChildren(title);
    if (options.isFirstRender) this.setPosition(this.position);
    else if (this.hasFrame)
      place(this.element, { left: this.element.offsetLeft, top: this.element.offsetTop });
    if (options.force) this.bringToFront();
    if (options.isFirstRender) this.element.querySelector<HTMLElement>("[autofocus]")?.focus();

    if (options.isFirstRender) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this.#callHooks("render", this.element, context, options);
    if (isV14 && asData(options.window).detached) await this.#detach();
  }

  #open(): HTMLElement {
    const element = (this.#element = document.createElement(this.options.tag));
    element.id = this.id;
    element.classList.add(...this.options.classes);
    this.#content = this.hasFrame ? buildFrame(element, this.options) : element;
    this._attachFrameListeners();
    const previous = document.getElementById(this.id);
    if (previous) previous.replaceWith(element);
    else document.body.append(element);
    instances.set(this.id, this);
    return this.#content;
  }

  #callHooks(event: string, ...args: unknown[]): void {
    for (
      let level: unknown = this.constructor;
      level !== EventTarget;
      level = Object.getPrototypeOf(level)
    ) {
      Hooks.callAll(`${event}${(level as { name: string }).name}`, this, ...args);
    }
    this.dispatchEvent(new Event(event));
  }

  close(options: Data = {}): Promise<this> {
    return this.#enqueue(async () => {
      if (!this.rendered) return;
      await this._preClose(options);
      this.element.remove();
      this.#leaveWindow();
      this.#element = this.#content = undefined;
      if (instances.get(this.id) === this) instances.delete(this.id);
      this._onClose(options);
      this.#callHooks("close");
    });
  }

  detachWindow(): Promise<this> {
    return this.#enqueue(() => this.#detach());
  }

  attachWindow(): Promise<this> {
    return this.#enqueue(() => {
      if (this.rendered) this.#moveTo(document);
      this.#leaveWindow();
      return Promise.resolve();
    });
  }

  /** Opens another application in the browser window that this one is in. */
  async renderChild(child: ApplicationV2, options: RenderOptions = {}): Promise<ApplicationV2> {
    await child.render({ force: true, ...options });
    if (child.rendered) child.#moveTo(this.#element?.ownerDocument ?? document);
    return child;
  }

  async #detach(): Promise<void> {
    if (!this.rendered || !this.hasFrame || this.#view) return;
    const view = await openWindow(this.element, this.title);
    if (!view) return notifications.warn(say("PopupBlocked"));
    this.#view = view;
    this.#moveTo(view.document);
    view.addEventListener("pagehide", () => {
      for (const app of instances.values())
        if (app.element.ownerDocument === view.document) void app.close();
    });
  }

  #moveTo(page: Document): void {
    const from = this.element.ownerDocument;
    if (from === page) return;
    page.body.append(this.element);
    naturalise(this.element);
    this.element.classList.toggle("detached", page === this.#view?.document);
    this.setPosition();
    if (page === document) this._onAttach(from, page);
    else this._onDetach(from, page);
  }

  #leaveWindow(): void {
    this.#view?.close();
    this.#view = undefined;
  }

  bringToFront(): void {
    if (this.hasFrame) raise(this.element);
  }

  setPosition(position: Position = {}): void {
    if (!this.hasFrame) return;
    resize(this.element, Object.assign(this.position, position));
    place(this.element, this.position);
  }

  protected _canRender(_options: RenderOptions): false | undefined {
    return undefined;
  }

  protected _configureRenderOptions(_options: RenderOptions): void {}

  protected _prepareContext(_options: RenderOptions): Promise<Data> {
    const [group, ...others] = Object.keys(this.#tabs);
    return Promise.resolve(group && others.length === 0 ? { tabs: this._prepareTabs(group) } : {});
  }

  protected _renderHTML(_context: Data, _options: RenderOptions): Promise<unknown> {
    throw new Error(`${this.constructor.name} cannot be rendered: it has no _renderHTML`);
  }

  protected _replaceHTML(result: unknown, content: HTMLElement, _options: RenderOptions): void {
    fill(content, result as HTMLElement);
  }

  protected async _preRender(_context: Data, _options: RenderOptions): Promise<void> {}
  protected async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}
  protected async _onRender(_context: Data, _options: RenderOptions): Promise<void> {}
  protected async _preClose(_options: Data): Promise<void> {}
  protected _onClose(_options: Data): void {}
  protected _onDetach(_from: Document, _to: Document): void {}
  protected _onAttach(_from: Document, _to: Document): void {}
  protected _onClickAction(_event: MouseEvent, _target: HTMLElement): void {}

  protected _prepareTabs(group: string): Record<string, Data> {
    const { tabs = [], initial = null, labelPrefix } = this.#tabs[group] ?? {};
    const current = (this.tabGroups[group] ??= initial);
    const prepared = tabs.map((tab): [string, Data] => {
      const active = tab.id === current;
      const cssClass = [tab.cssClass, active && "active"].filter(Boolean).join(" ");
      return [
        tab.id,
        { label: labelPrefix && `${labelPrefix}.${tab.id}`, ...tab, group, active, cssClass },
      ];
    });
    return Object.fromEntries(prepared);
  }

  changeTab(tab: string, group: string): void {
    if (!this.element.querySelector(`.tabs [data-group="${group}"][data-tab="${tab}"]`)) {
      throw new Error(`No element within ".tabs" matches group "${group}" and tab "${tab}"`);
    }
    for (const node of this.element.querySelectorAll<HTMLElement>(
      `:is(.tabs *, .tab)[data-group="${group}"]`,
    )) {
      node.classList.toggle("active", node.dataset.tab === tab);
      if (node.localName === "button") node.ariaPressed = String(node.dataset.tab === tab);
    }
    this.tabGroups[group] = tab;
  }

  protected _attachFrameListeners(): void {
    for (const type of ["click", "auxclick"] as const)
      this.element.addEventListener(type, (event) => this.#onClick(event));
    this.form?.addEventListener(
      "submit",
      (event) => void this._onSubmitForm(this.options.form, event),
    );
    this.form?.addEventListener("change", (event) => this._onChangeForm(this.options.form, event));
  }

  /** The entries are asked for once, as in Foundry. */
  protected _createContextMenu(
    entriesOf: () => ContextEntry[],
    selector: string,
    { eventName = "contextmenu" }: { eventName?: "click" | "contextmenu" } = {},
  ): void {
    const entries = entriesOf.call(this);
    this.element.addEventListener(eventName, (event) => {
      const target = closest(event, selector);
      if (target) openContextMenu(event, target, entries);
    });
  }

  #onClick(event: MouseEvent): void {
    const target = closest(event, "[data-action]");
    if (!target) return;
    const { action = "", tab = "", group = "" } = target.dataset;
    const entry = this.options.actions[action];
    const { handler, buttons = [0] } = typeof entry === "object" ? entry : { handler: entry };
    if (!buttons.includes(event.button)) return;
    if (action === "close") void this.close();
    else if (isV14 && action === "detach") void this.detachWindow();
    else if (isV14 && action === "attach") void this.attachWindow();
    else if (action === "tab") this.changeTab(tab, group);
    else if (handler) void handler.call(this, event, target);
    else if (this._onClickAction !== ApplicationV2.prototype._onClickAction)
      this._onClickAction(event, target);
    else throw new Error(`${this.constructor.name} has no action "${action}"`);
  }

  protected _onChangeForm(config: FormConfig, event: Event): void {
    if (config.submitOnChange) void this._onSubmitForm(config, event);
  }

  protected async _onSubmitForm(config: FormConfig, event: Event): Promise<void> {
    event.preventDefault();
    const { form } = this;
    if (!form) return;
    try {
      await config.handler?.call(this, event, form, new FormDataExtended(form));
    } catch (error) {
      return notifications.error(escapeHTML(messageOf(error)));
    }
    if (config.closeOnSubmit) await this.close({ submitted: true });
  }

  async submit(): Promise<unknown> {
    const { form } = this;
    const { handler } = this.options.form;
    if (!form || !handler) throw new Error(`${this.constructor.name} has no form to submit`);
    return await handler.call(this, new SubmitEvent("submit"), form, new FormDataExtended(form));
  }
}
