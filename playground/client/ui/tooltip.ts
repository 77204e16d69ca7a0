/** `data-tooltip` is HTML or a language key; `data-tooltip-text` is plain text. Like Foundry's, it follows only the pointer. */
import { label } from "../i18n";
import { byId, closest } from "./dom";

export function startTooltips(): void {
  const tooltip = byId("tooltip");
  document.addEventListener("pointerdown", () => (tooltip.hidden = true));
  document.addEventListener("pointerover", (event) => {
    const owner = closest(event, "[data-tooltip], [data-tooltip-text], [data-tooltip-html]");
    const { tooltip: key = "", tooltipText, tooltipHtml } = owner?.dataset ?? {};
    if (tooltipText) tooltip.textContent = tooltipText;
    else tooltip.innerHTML = tooltipHtml ?? label(key || (owner?.ariaLabel ?? ""));
    tooltip.hidden = !tooltip.textContent;
    if (!owner || tooltip.hidden) return;
    const { left, top, bottom, width } = owner.getBoundingClientRect();
    const { offsetWidth, offsetHeight } = tooltip;
    tooltip.style.left = `${Math.max(4, Math.min(left + (width - offsetWidth) / 2, innerWidth - offsetWidth - 4))}px`;
    tooltip.style.top = `${bottom + offsetHeight + 6 > innerHeight ? top - offsetHeight - 6 : bottom + 6}px`;
  });
}
