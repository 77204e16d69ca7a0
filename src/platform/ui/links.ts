import type { Data } from "../core/data";
import { orRefusal, Refusal } from "../core/refusal";
import { hooks } from "../foundry/adapter";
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

function linkButton(readLink: ReadLink, text: string, label: string | undefined): HTMLElement {
  const link = orRefusal(() => readLink(text));
  const isBroken = link instanceof Refusal;
  const button = new DOMParser().parseFromString("", "text/html").createElement("button");
  button.type = "button";
  button.className = isBroken ? "bm-link bm-broken" : "bm-link";
  button.textContent = label ?? (isBroken ? text : link.label);
  button.dataset.test = text;
  button.dataset.anyone = "";
  button.dataset.tooltipText = isBroken ? say(link.phrase) : t("BM.Link.hint");
  return button;
}

function follow(readLink: ReadLink, event: MouseEvent): void {
  const text = closestTo(event, ".bm-link")?.dataset.test;
  if (text === undefined) return;
  // A window may hold others, each of which listens.
  event.stopPropagation();
  if (event.detail > 1) return;
  const link = orRefusal(() => readLink(text));
  if (link instanceof Refusal) notify("warn", link.phrase);
  else void press(link.control, { ...link.input, shift: event.shiftKey });
}

/** `@Test[médecin -2]`, or `@Test[médecin -2]{label}`, in any rich text. */
export function registerLinks(readLink: ReadLink): void {
  CONFIG.TextEditor.enrichers.push({
    pattern: /@Test\[([^\]]*)\](?:\{([^}]+)\})?/gi,
    enricher: ([, text = "", label]) => Promise.resolve(linkButton(readLink, text, label)),
  });
  const onClick = (event: MouseEvent): void => follow(readLink, event);
  for (const hook of ["renderApplicationV2", "renderChatMessageHTML"]) {
    hooks().on(hook, (_drawn: unknown, element: HTMLElement) =>
      element.addEventListener("click", onClick),
    );
  }
}
