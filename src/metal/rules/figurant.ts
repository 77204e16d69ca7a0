import { checkWhole, half } from "../../platform/core/numbers";
import { THRESHOLDS } from "./counters";

export const RANKS = ["standard", "speciality", "extra"] as const;
export type Rank = (typeof RANKS)[number];
export type Pools = Record<Rank, [low: number, high: number]>;

const WEAKEST: Pools = { standard: [2, 3], speciality: [3, 4], extra: [4, 5] };

/** A figurant's pools for each Valeur, from 1. */
export const FIGURANT_POOLS: readonly Pools[] = [
  WEAKEST,
  { standard: [3, 5], speciality: [6, 7], extra: [7, 9] },
  { standard: [4, 7], speciality: [8, 10], extra: [10, 13] },
  { standard: [6, 8], speciality: [10, 12], extra: [13, 15] },
  { standard: [7, 10], speciality: [12, 14], extra: [15, 20] },
];

export interface FigurantInput {
  value: number;
  armour?: number;
  dramaticBonus?: number;
}

export interface FigurantProfile extends Pools {
  rupture: number;
  initiative: number;
  /** Initiative when a speciality fits. */
  specialityInitiative: number;
  actions: number;
  pushedActions: number;
  /** The default counter. */
  lines: number[];
}

export function figurantProfile({
  value,
  armour = 0,
  dramaticBonus = 0,
}: FigurantInput): FigurantProfile {
  const { standard, speciality, extra } =
    FIGURANT_POOLS[checkWhole("value", value, 1, 5) - 1] ?? WEAKEST;
  checkWhole("dramaticBonus", dramaticBonus, 0, 5);
  return {
    standard: [...standard],
    speciality: [...speciality],
    extra: [...extra],
    rupture: value + checkWhole("armour", armour) + dramaticBonus,
    initiative: standard[0] + dramaticBonus,
    specialityInitiative: speciality[0] + dramaticBonus,
    actions: half(standard[0]),
    pushedActions: half(standard[1]),
    lines: THRESHOLDS.map(() => value + 3),
  };
}

/** How a figurant attacks, or defends, unless the GM says otherwise. */
export interface Stance {
  rank: Rank;
  /** Whether the figurant rolls the high value of that rank's pool. */
  high: boolean;
  risks: number;
}

export function stanceDice(pools: Pools, stance: Pick<Stance, "rank" | "high">): number {
  const [low, high] = pools[stance.rank];
  return stance.high ? high : low;
}
