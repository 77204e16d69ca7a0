/** Where happy-dom departs from a browser in a way that the client or the system would notice. */
import { Document, Element, HTMLOptionElement, HTMLSelectElement, PropertySymbol } from "happy-dom";
import { replaceSelectors } from "./selectors";

function reflectAria(): void {
  for (const name of ["Label", "Pressed", "Expanded", "Busy", "Disabled", "Invalid", "Current"]) {
    const attribute = `aria-${name.toLowerCase()}`;
    Object.defineProperty(Element.prototype, `aria${name}`, {
      configurable: true,
      get(this: Element) {
        return this.getAttribute(attribute);
      },
      set(this: Element, value: string | null) {
        if (value === null) this.removeAttribute(attribute);
        else this.setAttribute(attribute, value);
      },
    });
  }
}

/** Vitest turns each use of an import into a call, and these keys are read for every node. */
const Key = PropertySymbol;

const optionsIn = (parent: Element): HTMLOptionElement[] =>
  parent[Key.elementArray].flatMap((child) =>
    child.localName === "option" ? (child as HTMLOptionElement) : optionsIn(child),
  );

/** Of several selected options the last one wins, where happy-dom picks the second of the list. */
function mendSelection(): void {
  const update = HTMLSelectElement.prototype[Key.updateSelectedness];
  HTMLSelectElement.prototype[Key.updateSelectedness] = function (chosen) {
    update.call(this, chosen ?? optionsIn(this).findLast(({ selected }) => selected));
  };
  Object.defineProperty(HTMLOptionElement.prototype, "defaultSelected", {
    configurable: true,
    get(this: Element) {
      return this.hasAttribute("selected");
    },
    set(this: Element, value: boolean) {
      this.toggleAttribute("selected", value);
    },
  });
}

export function mendHappyDom(): void {
  mendSelection();
  replaceSelectors();
  reflectAria();
  // As a browser that refuses to copy.
  Object.assign(Document.prototype, { execCommand: () => false });
}
