/**
 * The tracker is a third of a test's work, and is drawn twice: in its pop-out, and in a sidebar tab that nobody sees.
 * That second copy is left empty for as long as the pop-out shows the same thing. Its context and hooks still run.
 */
import type { TabWindow } from "../../../playground/headless/tab";

/** Returns the function that has the sidebar's tracker drawn again, now and from then on. */
export function spareHiddenTracker({ ui, MutationObserver }: TabWindow): () => void {
  const tracker = ui.combat;
  const draw = tracker._renderHTML;
  let isSparing = true;
  let isEmpty = false;
  tracker._renderHTML = (...args) => {
    isEmpty = isSparing && !tracker.active && tracker.popout?.rendered === true;
    if (!isEmpty) return draw.apply(tracker, args);
    tracker.element.replaceChildren();
    return Promise.resolve({});
  };
  const stopSparing = (): void => {
    if (isSparing && isEmpty) void tracker.render();
    isSparing = false;
  };
  const observer = new MutationObserver(() => tracker.active && stopSparing());
  observer.observe(tracker.element, { attributes: true, attributeFilter: ["class"] });
  return stopSparing;
}

export const namesSidebarTracker = (selector: string): boolean => /#combat(?![\w-])/.test(selector);
