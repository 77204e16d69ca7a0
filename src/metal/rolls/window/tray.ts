/* The tray of the roll window: the pool's dice in two heaps, those to roll and those that are risked. */
import { closestTo } from "../../../platform/ui/dom";
import type { PoolSplit } from "../../rules/rolled-test";

/** How far a die must be dragged towards the other heap to land there, in pixels. A shorter move is a click. */
const PUSH_DISTANCE = 8;

export interface TrayView {
  pool: number;
  rolled: { isBlood: boolean }[];
  risked: null[];
  blood: number;
  /** At least one die must be rolled. */
  canRisk: boolean;
}

export const trayView = ({ pool, rolled, risks, bloodDice }: PoolSplit): TrayView => ({
  pool,
  rolled: Array.from({ length: rolled }, (_, at) => ({ isBlood: at < bloodDice })),
  risked: new Array<null>(risks).fill(null),
  blood: bloodDice,
  canRisk: rolled > 1,
});

const OPEN_HEAP = "[data-push]:not([aria-disabled=true])";

/** Has `die` follow the pointer. Resolves to how far right it was dropped, or to null if it hardly moved. */
function drag(die: HTMLElement, start: PointerEvent): Promise<number | null> {
  const page = die.ownerDocument;
  const dragging = new AbortController();
  const { signal } = dragging;
  let hasMoved = false;
  const follow = ({ clientX, clientY }: PointerEvent): void => {
    const [x, y] = [clientX - start.clientX, clientY - start.clientY];
    hasMoved ||= Math.hypot(x, y) > PUSH_DISTANCE;
    die.style.translate = `${x}px ${y}px`;
  };
  return new Promise((resolve) => {
    const drop = ({ type, clientX }: PointerEvent): void => {
      dragging.abort();
      die.style.translate = "";
      resolve(hasMoved && type === "pointerup" ? clientX - start.clientX : null);
    };
    page.addEventListener("pointermove", follow, { signal });
    page.addEventListener("pointerup", drop, { signal });
    page.addEventListener("pointercancel", drop, { signal });
  });
}

/** Calls `push` with 1 when a die is pushed aside, and with −1 when one is taken back: by a click, a key or a drag. */
export function bindTray(root: HTMLElement, push: (risks: number) => void): void {
  // A mouse also clicks at the end of a drag, where a finger does not.
  let wasDragged = false;

  async function onPress(event: PointerEvent): Promise<void> {
    wasDragged = false;
    const heap = closestTo(event, OPEN_HEAP);
    const die = closestTo(event, ".bm-cube");
    if (!heap || !die || event.button !== 0) return;
    const direction = Number(heap.dataset.push);
    const distance = await drag(die, event);
    if (distance === null) return;
    wasDragged = true;
    // The field of risks shows what was typed in it for as long as it has the focus.
    heap.focus({ preventScroll: true });
    if (distance * direction > PUSH_DISTANCE) push(direction);
  }

  root.addEventListener("pointerdown", (event) => void onPress(event));
  root.addEventListener("click", (event) => {
    const heap = closestTo(event, OPEN_HEAP);
    const isByKey = event.detail === 0;
    if (heap && (isByKey || !wasDragged)) push(Number(heap.dataset.push));
  });
}
