import { range, sum } from "../../platform/core/numbers";
import { t } from "../../platform/foundry/i18n";
import { counterThreshold, lineEnds, THRESHOLDS } from "../rules/counters";

interface BoxView {
  ticked: boolean;
  /** How many boxes a click on it leaves ticked. */
  boxesAfterClick: number;
  isTabStop: boolean;
  label: string;
}

interface LineView {
  /** Undefined while only a part of the line is drawn. */
  threshold: number | undefined;
  inForce: boolean;
  boxes: BoxView[];
}

export interface CounterView {
  counter: string;
  label: string;
  ticked: number;
  size: number;
  unfolded: boolean;
  rows: LineView[];
}

interface Drawing {
  /** Whether the user has asked for every box. */
  unfolded: boolean;
  /** Whether it shares its row with other counters, and so is a single box while it is empty. */
  crowded?: boolean;
}

/** A folded counter is drawn up to the end of the line that holds its next box. */
function boxesDrawn(lines: readonly number[], ticked: number, drawing: Drawing): number {
  if (drawing.unfolded) return sum(lines);
  if (drawing.crowded && ticked === 0) return 1;
  return lineEnds(lines).find((end) => end > ticked) ?? sum(lines);
}

/** A counter as lines of boxes, for the `counter` partial. */
export function counterView(
  counter: string,
  lines: readonly number[],
  ticked: number,
  drawing: Drawing,
): CounterView {
  const label = t(`BM.Counter.${counter}`);
  const size = sum(lines);
  const drawn = boxesDrawn(lines, ticked, drawing);
  const inForce = counterThreshold(lines, ticked);
  const lastTicked = Math.min(ticked, size);
  const boxView = (box: number): BoxView => ({
    ticked: box <= ticked,
    // A click ticks up to the box, or clears it if it is the last one ticked.
    boxesAfterClick: box === lastTicked ? ticked - 1 : box,
    // Tab stops at the two boxes that move the counter by one.
    isTabStop: box === lastTicked || box === lastTicked + 1,
    label: t("BM.Sheet.box", { counter: label, box, size }),
  });
  const rows = lineEnds(lines).map((end, line) => ({
    threshold: end <= drawn ? THRESHOLDS[line] : undefined,
    inForce: ticked > 0 && THRESHOLDS[line] === inForce,
    boxes: range(end - (lines[line] ?? 0) + 1, end)
      .filter((box) => box <= drawn)
      .map(boxView),
  }));
  const { unfolded } = drawing;
  return { counter, label, ticked, size, unfolded, rows: rows.filter(({ boxes }) => boxes.length) };
}
