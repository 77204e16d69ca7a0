/** `game.tooltip`. Like Foundry's, it follows the pointer by itself, but not the focus. */
import { label } from "../i18n";
import { strict } from "../strict";
import { byId, closest } from "./dom";

const MARGIN = 6;

function deactivate(): void {
  byId("tooltip").hidden = true;
}

/** `data-tooltip` is HTML or a language key; `data-tooltip-text` is plain text. */
function activate(owner: HTMLElement, given: { text?: string; html?: string } = {}): void {
  const element = byId("tooltip");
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

export function startTooltips(): void {
  document.addEventListener("pointerdown", deactivate);
  document.addEventListener("pointerover", (event) => {
    const owner = closest(event, "[data-tooltip], [data-tooltip-text], [data-tooltip-html]");
    if (owner) activate(owner);
    else deactivate();
  });
}

export const tooltip = strict("game.tooltip", { activate, deactivate });
