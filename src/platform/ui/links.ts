import type { Data } from "../core/data";
import { orRefusal, Refusal } from "../core/refusal";
import { SYSTEM_ID } from "../core/system";
import { registerEnricher } from "../foundry/adapter";
import { notify, say, t } from "../foundry/i18n";
import { press } from "./controls";
import { closestTo } from "./dom";

/** A link such as `@Test[médecin -2]`, once read. */
export interface TestLink {
  label: string;
  /** The control that a click presses, and its input. */
  control: string;
  input: Data;
}

/** Reads the text between the brackets, or refuses it. */
export type ReadLink = (text: string) => TestLink;

/** Not a button, which Foundry would disable in a sheet or journal that its reader may not edit. */
function linkElement(readLink: ReadLink, text: string, label: string | undefined): HTMLElement {
  const link = orRefusal(() => readLink(text));
  const isBroken = link instanceof Refusal;
  const anchor = new DOMParser().parseFromString("", "text/html").createElement("a");
  anchor.role = "button";
  anchor.tabIndex = 0;
  anchor.className = isBroken ? "bm-link bm-broken" : "bm-link";
  anchor.textContent = label ?? (isBroken ? text : link.label);
  anchor.dataset.test = text;
  anchor.dataset.tooltipText = isBroken ? say(link.phrase) : t("BM.Link.hint");
  return anchor;
}

function follow(readLink: ReadLink, event: MouseEvent | KeyboardEvent): void {
  const text = closestTo(event, ".bm-link")?.dataset.test;
  if (text === undefined) return;
  event.preventDefault();
  event.stopPropagation();
  const isRepeat = "repeat" in event ? event.repeat : event.detail > 1;
  if (isRepeat) return;
  const link = orRefusal(() => readLink(text));
  if (link instanceof Refusal) notify("warn", link.phrase);
  else void press(link.control, { ...link.input, shift: event.shiftKey });
}

/** `@Test[médecin -2]`, or `@Test[médecin -2]{label}`, in any rich text. */
export function registerLinks(readLink: ReadLink): void {
  const onClick = (event: MouseEvent): void => follow(readLink, event);
  const onKey = (event: KeyboardEvent): void => {
    if (event.key === "Enter" || event.key === " ") follow(readLink, event);
  };
  registerEnricher({
    id: `${SYSTEM_ID}-test`,
    pattern: /@Test\[([^\]]*)\](?:\{([^}]+)\})?/gi,
    enricher: ([, text = "", label]) => Promise.resolve(linkElement(readLink, text, label)),
    // Foundry calls this again when a window is detached. Adding the same listeners twice does nothing.
    onRender(element: HTMLElement) {
      element.addEventListener("click", onClick);
      element.addEventListener("keydown", onKey);
    },
  });
}
