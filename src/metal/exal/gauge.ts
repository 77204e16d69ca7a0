/* The exal as a row of cells that fills toward its test. */
import { range } from "../../platform/core/numbers";
import { plural, t } from "../../platform/foundry/i18n";
import { CALM_EXAL } from "../rules/exal";

/** The length of the gauge. Past this many dice, only the figure beside it grows. */
const CELLS = 10;

/** For the `exal-gauge` partial. */
export interface GaugeView {
  label: string;
  /** A `tested` cell is past the mark; a `spent` one has just been emptied. */
  cells: { full: boolean; tested: boolean; spent: boolean }[];
}

export function gaugeView(dice: number, before = dice): GaugeView {
  return {
    label: t("BM.Exal.gauge", { dice: plural("BM.Count.dice", dice), tested: CALM_EXAL + 1 }),
    cells: range(1, CELLS).map((cell) => ({
      full: cell <= dice,
      tested: cell > CALM_EXAL,
      spent: cell > dice && cell <= before,
    })),
  };
}
