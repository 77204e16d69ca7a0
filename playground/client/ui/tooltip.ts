/** `game.tooltip`. Like Foundry's, it follows the pointer by itself, but not the focus. */
import { label } from "../i18n";
import { strict } from "../strict";
import { closest, h } from "./dom";

const MARGIN = 6;

/** There is one, which moves to the window that needs it. */
const element = h("div", { id: "tooltip", role: "tooltip", hidden: true });

function deactivate(): void {
  element.hidden = true;
}

/** `data-tooltip` is HTML or a language key; `data-tooltip-text` is plain text. */
function activate(owner: HTMLElement, given: { text?: string; html?: string } = {}): void {
  const { body, defaultView } = owner.ownerDocument;
  const { innerWidth, innerHeight } = defaultView ?? window;
  if (element.parentNode !== body) body.append(element);
  const text = given.text ?? owner.dataset.tooltipText;
  if (text && !given.html) element.textContent = text;
  else
    element.innerHTML =
      given.html ??
      owner.dataset.tooltipHtml ??
      label(owner.dataset.tooltip || (owner.ariaLabel ?? ""));
  element.hidden = !element.textContent;

  const { left, top, bottom, width } = owner.getBoundingClientRect();
  const { offsetWidth, offsetHeight } = element;
  const fitsBelow = bottom + MARGIN + offsetHeight <= innerHeight;
  element.style.left = `${Math.max(0, Math.min(left + (width - offsetWidth) / 2, innerWidth - offsetWidth))}px`;
  element.style.top = `${fitsBelow ? bottom + MARGIN : top - MARGIN - offsetHeight}px`;
}

export function startTooltips(page: Document): void {
  if (page === document) page.body.append(element);
  page.addEventListener("pointerdown", deactivate);
  page.addEventListener("pointerover", (event) => {
    const owner = closest(event, "[data-tooltip], [data-tooltip-text], [data-tooltip-html]");
    if (owner) activate(owner);
    else deactivate();
  });
}

export const tooltip = strict("game.tooltip", { activate, deactivate });
