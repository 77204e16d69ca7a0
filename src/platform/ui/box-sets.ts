import { closestTo } from "./dom";

/**
 * Makes a button with `data-ticks` leave one set of boxes ticked in its `data-boxes` ancestor: those that name it in
 * `data-sets`. It ticks nothing inside a closed fold. Each box is clicked, so a form follows as it would by hand.
 */
export function bindBoxSets(root: HTMLElement): void {
  root.addEventListener("click", (event) => {
    const button = closestTo(event, "[data-ticks]");
    const list = button?.closest("[data-boxes]");
    if (!button || !list) return;
    for (const box of list.querySelectorAll<HTMLInputElement>("input[type=checkbox]")) {
      const isInSet = box.matches(`[data-sets~="${button.dataset.ticks}"]`);
      const isFolded = box.closest("details:not([open])") !== null;
      if (box.checked !== (isInSet && !isFolded)) box.click();
    }
  });
}
