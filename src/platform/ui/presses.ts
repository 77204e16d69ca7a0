/* One gesture, one action: double presses act once, and a redraw does not swallow a click. */
import { closestTo } from "./dom";

/** About the time that systems allow for a double click. */
const DOUBLE_PRESS_MS = 500;
const LONGEST_CLICK_MS = 1000;

const lastEnterTimes = new WeakMap<Element, number>();

/** Enter held down, or pressed twice on a button, acts once, unless the button has `data-repeats`. */
export function ignoreRepeatedEnter(event: KeyboardEvent): void {
  const control = event.key === "Enter" ? closestTo(event, "button, input") : null;
  if (!control || "repeats" in control.dataset) return;
  const elapsed = event.timeStamp - (lastEnterTimes.get(control) ?? -Infinity);
  const isSecond = control.localName === "button" && elapsed < DOUBLE_PRESS_MS;
  if (event.repeat || isSecond) event.preventDefault();
  else lastEnterTimes.set(control, event.timeStamp);
}

/** The second Enter of a pair must not press the control that the first one has left under the focus. */
export function handOverEnter(from: Element, to: Element): void {
  const time = lastEnterTimes.get(from);
  if (time !== undefined) lastEnterTimes.set(to, time);
}

let clickEnded: Promise<unknown> | undefined;

/** Resolves once no watched control is held down. */
export async function afterClick(): Promise<void> {
  await clickEnded;
}

/** For what Foundry replaces whole: a click is lost if its button leaves the page while it is down. */
export function watchClicks(root: HTMLElement): void {
  root.addEventListener("pointerdown", (event) => {
    if (!closestTo(event, "button, label, summary, [type=checkbox]")) return;
    clickEnded = new Promise((resolve) => {
      const signal = AbortSignal.timeout(LONGEST_CLICK_MS);
      signal.addEventListener("abort", resolve);
      for (const end of ["pointerup", "pointercancel", "pointerleave"])
        root.addEventListener(end, () => setTimeout(resolve), { once: true, signal });
    });
  });
}
