import { deepClone, type Data } from "../../shared/data";
import { html } from "../ui/dom";
import type { ApplicationV2 } from "./application";
import type { RenderOptions } from "./options";
import { loadTemplates, renderTemplate } from "./templates";

export interface Part {
  template: string;
  templates?: string[];
  classes?: string[];
  scrollable?: string[];
}

/** Focus comes back only to a control with an id or a name, and typed text does not. */
function replacePart(previous: HTMLElement, next: HTMLElement, { scrollable = [] }: Part): void {
  const within = (root: HTMLElement, selector: string): HTMLElement | null =>
    selector ? root.querySelector(selector) : root;
  const focused = previous.querySelector(":focus");
  const name = focused?.getAttribute("name");
  const focus = focused?.id
    ? `#${CSS.escape(focused.id)}`
    : name && `${focused?.tagName}[name="${CSS.escape(name)}"]`;
  const offsets = scrollable.map(
    (selector) => [selector, within(previous, selector)?.scrollTop ?? 0] as const,
  );
  previous.replaceWith(next);
  if (focus) within(next, focus)?.focus();
  for (const [selector, top] of offsets) within(next, selector)?.scrollTo({ top });
}

/** What the host's own subclasses use of the mixin. */
export declare class WithParts extends ApplicationV2 {
  static PARTS: Record<string, Part>;
  _preparePartContext(partId: string, context: Data, options: RenderOptions): Promise<Data>;
}

export function HandlebarsApplicationMixin(Base: typeof ApplicationV2): typeof WithParts {
  return class HandlebarsApplication extends Base {
    static PARTS: Record<string, Part> = {};
    #descriptors: Record<string, Part> = {};
    #parts: Record<string, HTMLElement> = {};

    get parts(): Record<string, HTMLElement> {
      return this.#parts;
    }

    protected _configureRenderParts(_options: RenderOptions): Record<string, Part> {
      return deepClone((this.constructor as typeof HandlebarsApplication).PARTS);
    }

    protected override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }

    _preparePartContext(partId: string, context: Data, _options: RenderOptions): Promise<Data> {
      return Promise.resolve(Object.assign(context, { partId: `${this.id}-${partId}` }));
    }

    #descriptor(id: string): Part {
      const part = this.#descriptors[id];
      if (!part) throw new Error(`${this.constructor.name} has no part "${id}"`);
      return part;
    }

    protected override async _renderHTML(
      context: Data,
      options: RenderOptions,
    ): Promise<Record<string, HTMLElement>> {
      const parts = (options.parts ?? []).map((id) => [id, this.#descriptor(id)] as const);
      await loadTemplates(
        parts.flatMap(([, { template, templates = [] }]) => [template, ...templates]),
      );
      const rendered: Record<string, HTMLElement> = {};
      for (const [id, { template, classes = [] }] of parts) {
        const markup = await renderTemplate(
          template,
          await this._preparePartContext(id, context, options),
        );
        const [root, ...others] = html("div", {}, markup).children;
        if (!(root instanceof HTMLElement) || others.length > 0) {
          throw new Error(`Template part "${id}" must render a single HTML element.`);
        }
        root.dataset.applicationPart = id;
        root.classList.add(...classes);
        rendered[id] = root;
      }
      return rendered;
    }

    /** A part that is no longer asked for stays where it is, as in Foundry. */
    protected override _replaceHTML(
      result: unknown,
      content: HTMLElement,
      options: RenderOptions,
    ): void {
      for (const [id, element] of Object.entries(result as Record<string, HTMLElement>)) {
        const previous = content.querySelector<HTMLElement>(`[data-application-part="${id}"]`);
        if (previous) replacePart(previous, element, this.#descriptor(id));
        else content.append(element);
        this.#parts[id] = element;
        this._attachPartListeners(id, element, options);
      }
    }

    protected _attachPartListeners(
      _partId: string,
      _element: HTMLElement,
      _options: RenderOptions,
    ): void {}

    protected override _onClose(options: Data): void {
      super._onClose(options);
      this.#parts = {};
    }
  };
}
