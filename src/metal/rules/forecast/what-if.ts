/* A band as it would be with more or fewer members, or another Valeur. */
import { clamp, range } from "../../../platform/core/numbers";
import { figurantProfile } from "../figurant";
import type { ForecastFoe } from "./input";

export interface BandSetting {
  size: number;
  /** That of its first member. The others' go up or down with it. */
  value: number;
}

/** What it has from gear, from powers or from the GM stays, and so do the actions that it has spent. */
function atValue(member: ForecastFoe, value: number): ForecastFoe {
  if (value === member.value) return member;
  const before = figurantProfile({ value: member.value });
  const after = figurantProfile({ value });
  const changed = { ...member, value, lines: after.lines };
  for (const figure of ["rupture", "initiative", "actions"] as const) {
    const given = member[figure];
    if (given !== undefined) changed[figure] = Math.max(0, given + after[figure] - before[figure]);
  }
  // One who is surprised, or has done with this passe, gains nothing in it.
  if (member.actionsLeft)
    changed.actionsLeft = Math.max(0, member.actionsLeft + after.actions - before.actions);
  return changed;
}

/** The last members leave first. Those who are added are like the first, but unhurt. */
export function bandAt(members: readonly ForecastFoe[], setting: BandSetting): ForecastFoe[] {
  const [first] = members;
  if (!first) return [];
  const shift = setting.value - first.value;
  return range(0, setting.size - 1)
    .map((index) => members[index] ?? { ...first, ticked: 0, projectilesFaced: 0 })
    .map((member) => atValue(member, clamp(member.value + shift, 1, 5)));
}
