/* Telling elements apart without `instanceof`, which fails in a detached window: that is another realm. */

export type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;
export type TextField = HTMLInputElement | HTMLTextAreaElement;

export const isElement = (node: unknown): node is HTMLElement =>
  typeof node === "object" &&
  node !== null &&
  "nodeType" in node &&
  node.nodeType === Node.ELEMENT_NODE;

export const isTag = <Tag extends keyof HTMLElementTagNameMap>(
  node: unknown,
  tag: Tag,
): node is HTMLElementTagNameMap[Tag] => isElement(node) && node.localName === tag;

export const isField = (node: unknown): node is Field =>
  isTag(node, "input") || isTag(node, "select") || isTag(node, "textarea");

export const isCheckbox = (node: unknown): node is HTMLInputElement & { type: "checkbox" } =>
  isTag(node, "input") && node.type === "checkbox";

export const isTextField = (node: unknown): node is TextField & { type: "text" | "textarea" } =>
  isTag(node, "textarea") || (isTag(node, "input") && node.type === "text");

/** The element that an event happened on, or its nearest ancestor, that matches `selector`. */
export const closestTo = ({ target }: Event, selector: string): HTMLElement | null =>
  isElement(target) ? target.closest<HTMLElement>(selector) : null;

export const isFocused = (element: Element): boolean =>
  element.ownerDocument.activeElement === element;

export function focusedIn(root: HTMLElement): HTMLElement | null {
  const focused = root.ownerDocument.activeElement;
  return isElement(focused) && root.contains(focused) ? focused : null;
}
