/* A band as it would be with more or fewer members, or another Valeur. */
import { clamp, range } from "../../../platform/core/numbers";
import { figurantProfile } from "../figurant";
import type { ForecastFoe } from "./input";

export interface BandSetting {
  size: number;
  /** The Valeur of the band's first member. The other members' Valeurs move by as much. */
  value: number;
}

/** The lines of boxes that go with a Valeur. */
type LinesAt = (value: number) => readonly number[];

/** A figurant at another Valeur. It keeps its bonuses from gear, powers or the GM, and its spent actions stay spent. */
function atValue(member: ForecastFoe, value: number, linesAt: LinesAt): ForecastFoe {
  if (value === member.value) return member;
  const before = figurantProfile({ value: member.value });
  const after = figurantProfile({ value });
  const changed = { ...member, value, lines: linesAt(value) };
  for (const figure of ["rupture", "initiative", "actions"] as const) {
    const given = member[figure];
    if (given !== undefined) changed[figure] = Math.max(0, given + after[figure] - before[figure]);
  }
  // A figurant with no action left, surprised or not, gains none in this passe.
  if (member.actionsLeft)
    changed.actionsLeft = Math.max(0, member.actionsLeft + after.actions - before.actions);
  return changed;
}

/** A band at another size and Valeur. The last members leave first, and added ones are like the first, but unhurt. */
export function bandAt(
  members: readonly ForecastFoe[],
  setting: BandSetting,
  linesAt: LinesAt = (value) => figurantProfile({ value }).lines,
): ForecastFoe[] {
  const [first] = members;
  if (!first) return [];
  const shift = setting.value - first.value;
  return range(0, setting.size - 1)
    .map((index) => members[index] ?? { ...first, ticked: 0, projectilesFaced: 0 })
    .map((member) => atValue(member, clamp(member.value + shift, 1, 5), linesAt));
}
