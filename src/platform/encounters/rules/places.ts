/* Where an encounter's tokens stand. All measures are in pixels of the scene. */
import { range } from "../../core/numbers";

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** Its point is its top left corner. */
export type Footprint = Point & Size;

export interface Ground {
  cell: number;
  /** The top left corner of the cell that holds a point. */
  snap(point: Point): Point;
  /** Whether a point is on the scene, with no wall between it and the picked point. */
  isOpen(point: Point): boolean;
  taken: readonly Footprint[];
}

/** How many cells from the picked point a token may stand. */
const REACH = 10;

const STEPS = range(-REACH, REACH)
  .flatMap((y) => range(-REACH, REACH).map((x) => ({ x, y })))
  .sort((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y));

/** `slack` is for hexagons, whose boxes overlap those of their neighbours. */
const overlap = (a: Footprint, b: Footprint, slack: number): boolean =>
  Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x) > slack &&
  Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y) > slack;

/** Returns a function that gives each token in turn the nearest free place. With none left, it gives the picked cell. */
export function placerAround(picked: Point, ground: Ground): (size: Size) => Point {
  const { cell } = ground;
  const taken = [...ground.taken];
  const corners = STEPS.map(({ x, y }) =>
    ground.snap({ x: picked.x + x * cell, y: picked.y + y * cell }),
  );
  return (size) => {
    const fits = ({ x, y }: Point): boolean =>
      !taken.some((other) => overlap({ x, y, ...size }, other, cell / 3)) &&
      ground.isOpen({ x: x + size.width / 2, y: y + size.height / 2 });
    const { x, y } = corners.find(fits) ?? ground.snap(picked);
    taken.push({ x, y, ...size });
    return { x: Math.round(x), y: Math.round(y) };
  };
}
