/* The GM's click on the map, and the places around it. */
import { phrase } from "../core/refusal";
import { hooks } from "../foundry/adapter";
import { viewedLevel } from "../foundry/compat";
import { notify } from "../foundry/i18n";
import { range } from "../core/numbers";
import { closestTo } from "../ui/dom";
import { actorOf } from "./members";
import { headcount, type Encounter } from "./rules/encounter";
import { placerAround, type Ground, type Point } from "./rules/places";

const PICKING = "bm-picking-point";

let endPicking: ((point: Point | null) => void) | null = null;

export const cancelPicking = (): void => endPicking?.(null);

/** Other buttons still pan the map. */
function onPress(event: PointerEvent): void {
  if (event.button !== 0 || !closestTo(event, "#board")) return;
  event.stopPropagation();
  endPicking?.(canvas.canvasCoordinatesFromClient({ x: event.clientX, y: event.clientY }));
}

function onKey(event: KeyboardEvent): void {
  if (event.key !== "Escape") return;
  // Foundry would close every window.
  event.stopPropagation();
  cancelPicking();
}

/** Resolves to the point of the scene that the user clicks next; to null on Escape, or if another scene is shown. */
export function pickPoint(): Promise<Point | null> {
  cancelPicking();
  notify("info", phrase("BM.Encounter.pick"));
  // The sidebar is never detached, so its page is the map's.
  const page = ui.sidebar?.element.ownerDocument.body;
  page?.classList.add(PICKING);
  window.addEventListener("pointerdown", onPress, { capture: true });
  window.addEventListener("keydown", onKey, { capture: true });
  const hook = hooks().on("canvasReady", cancelPicking);
  return new Promise((resolve) => {
    endPicking = (point) => {
      endPicking = null;
      page?.classList.remove(PICKING);
      window.removeEventListener("pointerdown", onPress, { capture: true });
      window.removeEventListener("keydown", onKey, { capture: true });
      hooks().off("canvasReady", hook);
      resolve(point);
    };
  });
}

function groundAround(picked: Point, cell: number): Ground {
  const isWalledOff = (point: Point): boolean =>
    CONFIG.Canvas.polygonBackends.move.testCollision(picked, point, { type: "move", mode: "any" });
  return {
    cell,
    snap: (point) => canvas.grid?.getTopLeftPoint(point) ?? point,
    isOpen: (point) =>
      Boolean(canvas.dimensions?.rect.contains(point.x, point.y)) && !isWalledOff(point),
    taken: (canvas.tokens?.placeables ?? []).map(({ document: { x, y, width, height } }) => ({
      x,
      y,
      width: width * cell,
      height: height * cell,
    })),
  };
}

/** The `map` of `startEncounter`, for a point of the scene in view. */
export function mapAround(
  picked: Point,
  scene: Scene,
  { members }: Encounter,
): { scene: string; level: string; places: Point[][] } {
  const cell = scene.grid.size;
  const place = placerAround(picked, groundAround(picked, cell));
  const places = members.map((member) => {
    const token = actorOf(member)?.prototypeToken;
    if (!token) return [];
    const size = { width: token.width * cell, height: token.height * cell };
    return range(1, headcount(member)).map(() => place(size));
  });
  return { scene: scene.uuid, level: viewedLevel(), places };
}
