/* Where a sheet or a window opens: beside the popped-out tracker, so that it, the tracker and the chat are in view together. */
import { isPoppedOut, RIGHT_SIDE } from "./sidebar";

/** The largest sheet that fits at 1366 × 768, between the scene's controls and the tracker, and above the hotbar. */
export const FULL_SHEET = { width: 620, height: 640 };

const TOP = 48;
const GAP = 6;

interface Position {
  width?: number | "auto";
  left?: number;
  top?: number;
}

/** With no pop-out, the sheet leaves free the place where a fight will open it. */
function leftFor(width: number): number {
  const tracker = isPoppedOut("combat") ? ui.combat?.popout?.element.getBoundingClientRect() : null;
  const before = (tracker?.left ?? window.innerWidth - RIGHT_SIDE) - GAP - width;
  const fitsAfter = tracker && tracker.right + GAP + width <= window.innerWidth;
  return before < 0 && fitsAfter ? tracker.right + GAP : Math.max(0, before);
}

/** The position, with a place if it has none. */
export function besideTracker<Given extends Position>(position: Given): Given {
  const width = typeof position.width === "number" ? position.width : FULL_SHEET.width;
  return { ...position, left: position.left ?? leftFor(width), top: position.top ?? TOP };
}
