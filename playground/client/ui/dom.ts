/** Small builders for the host's own markup. */
import type { Data } from "../../shared/data";

type Attributes = Record<string, string | number | boolean | null | undefined>;
export type Child = Node | string | false | null | undefined;
type Tags = HTMLElementTagNameMap;

export function h<K extends keyof Tags>(
  tag: K,
  attributes: Attributes = {},
  ...children: Child[]
): Tags[K] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === null || value === undefined) continue;
    element.setAttribute(name, value === true ? "" : String(value));
  }
  fill(element, ...children);
  return element;
}

export function fill(element: Element, ...children: Child[]): void {
  element.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
}

export function html<K extends keyof Tags>(
  tag: K,
  attributes: Attributes,
  markup: string,
): Tags[K] {
  return Object.assign(h(tag, attributes), { innerHTML: markup });
}

export function button(
  content: Child | Child[],
  onClick: (event: MouseEvent) => unknown,
  attributes: Attributes = {},
): HTMLButtonElement {
  const element = h("button", { type: "button", ...attributes }, ...[content].flat());
  element.addEventListener("click", (event) => void onClick(event));
  return element;
}

export function select(
  options: [value: string, text: string][],
  value: string,
  attributes: Attributes = {},
): HTMLSelectElement {
  return h(
    "select",
    attributes,
    ...options.map(([key, text]) => h("option", { value: key, selected: key === value }, text)),
  );
}

export const icon = (src: string | null | undefined): Child =>
  src && h("img", { src, alt: "", draggable: "false" });

/** One of the host's own icons, in the colour of the text. */
export const glyph = (name: string): HTMLElement =>
  h("i", { class: "host-glyph", style: `mask-image: url(icons/svg/${name}.svg)` });

/** The attributes of a button that shows only an icon. */
export const named = (text: string): Attributes => ({
  "aria-label": text,
  "data-tooltip-text": text,
});

export function download(name: string, text: string, type: string): void {
  const link = h("a", { href: URL.createObjectURL(new Blob([text], { type })), download: name });
  link.click();
  URL.revokeObjectURL(link.href);
}

export const byId = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;

export function closest(event: Event, selector: string): HTMLElement | null {
  // No `instanceof`: the target may belong to a detached window.
  return (event.target as Partial<Element> | null)?.closest?.<HTMLElement>(selector) ?? null;
}

export function makeDraggable<T extends HTMLElement>(element: T, data: Data): T {
  element.draggable = true;
  element.addEventListener("dragstart", (event) =>
    event.dataTransfer?.setData("text/plain", JSON.stringify(data)),
  );
  return element;
}

export function getDragEventData(event: DragEvent): Data {
  try {
    return JSON.parse(event.dataTransfer?.getData("text/plain") ?? "") as Data;
  } catch {
    return {};
  }
}

export function onDrop(
  element: HTMLElement,
  handle: (data: Data, event: DragEvent) => unknown,
): void {
  element.addEventListener("dragover", (event) => event.preventDefault());
  element.addEventListener("drop", (event) => {
    event.preventDefault();
    void handle(getDragEventData(event), event);
  });
}

/** Follows the pointer from a press to its release, giving the distance covered. */
export function followPointer(
  press: PointerEvent,
  move: (x: number, y: number) => void,
  end?: () => void,
): void {
  const view = press.view ?? window;
  const stop = new AbortController();
  const onMove = (event: PointerEvent): void =>
    move(event.clientX - press.clientX, event.clientY - press.clientY);
  const onEnd = (): void => {
    stop.abort();
    end?.();
  };
  view.addEventListener("pointermove", onMove, stop);
  view.addEventListener("pointerup", onEnd, stop);
  view.addEventListener("pointercancel", onEnd, stop);
}
