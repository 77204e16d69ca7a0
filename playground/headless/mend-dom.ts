/** Where happy-dom departs from a browser in a way that the client or the system would notice. */
import { Element, PropertySymbol } from "happy-dom";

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

/** happy-dom keeps a selector's result until the element changes, though these depend on more than that. */
function forgetStaleMatches(): void {
  for (const name of ["matches", "querySelector", "querySelectorAll"] as const) {
    const query = Element.prototype[name] as (selector: string) => unknown;
    Object.assign(Element.prototype, {
      [name](this: Element, selector: string) {
        if (/:(has|checked|focus)/.test(selector))
          this[PropertySymbol.cache][name].delete(selector);
        return query.call(this, selector);
      },
    });
  }
}

export function mendHappyDom(): void {
  forgetStaleMatches();
  reflectAria();
}
