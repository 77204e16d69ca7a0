/* A forecast as a chart, and the sliders of its bands. */
import { clamp, sum } from "../../platform/core/numbers";
import { decimal, percent, plural, t } from "../../platform/foundry/i18n";
import { armName } from "../conflict/turn-offers";
import type { Habits } from "../rules/forecast/habits";
import type { Forecast } from "../rules/forecast/tally";
import type { BandSetting } from "../rules/forecast/what-if";
import type { BandEntry, CharacterEntry } from "./sides";

const FATES = ["wounded", "down", "dying", "dead"] as const;
/** From the shortest fight on. Longer ones share one more column. */
const PASSES_SHOWN = 10;
/** A size slider goes at least this far, and to twice its band's size. */
const SIZE_OFFERED = 20;

/** A bar, with a whisker for its margin. Lengths are percentages. */
interface ChanceView {
  text: string;
  margin: string;
  length: number;
  from: number;
  width: number;
}

interface PassesColumn {
  label: string;
  text: string;
  height: number;
}

interface CharacterView {
  name: string;
  habits: string;
  fates: (ChanceView & { fate: string })[];
}

export interface ResultView {
  victory: ChanceView;
  passes: string;
  passesMargin: string;
  byPasses: PassesColumn[];
  stalemate: string;
  fates: string[];
  characters: CharacterView[];
  method: string;
}

export interface BandView extends BandSetting {
  id: string;
  name: string;
  habits: string;
  maxSize: number;
}

const hundredths = (share: number): number => Math.round(clamp(share, 0, 1) * 1000) / 10;

function chanceView(chance: number, margin: number): ChanceView {
  const from = hundredths(chance - margin);
  return {
    text: percent(chance),
    // Rounded up, as no margin is nil.
    margin: `± ${decimal(Math.ceil(margin * 1000) / 10)}`,
    length: hundredths(chance),
    from,
    width: hundredths(chance + margin) - from,
  };
}

function passesColumns({ byPasses }: Forecast): PassesColumn[] {
  const shortest = byPasses.findIndex((chance) => chance > 0);
  const chances = byPasses.slice(shortest, shortest + PASSES_SHOWN);
  const longer = byPasses.slice(shortest + PASSES_SHOWN);
  if (longer.length > 0) chances.push(sum(longer));
  const tallest = Math.max(...chances);
  return chances.map((chance, index) => {
    const label = `${shortest + index}${index === PASSES_SHOWN ? "+" : ""}`;
    const text = t("BM.Forecast.lasts", { passes: label, chance: percent(chance) });
    return { label, text, height: hundredths(chance / tallest) };
  });
}

function habitsText({ arm, attack, defence }: Habits): string {
  return t("BM.Forecast.habits", {
    arm: armName(arm),
    attack: plural("BM.Count.dice", attack.split.pool),
    defence: plural("BM.Count.dice", defence.split.pool),
  });
}

function characterView(entry: CharacterEntry, seat: number, forecast: Forecast): CharacterView {
  const { name, habits, figures } = entry;
  return {
    name: figures.side === "foes" ? t("BM.Forecast.hostile", { name }) : name,
    habits: habitsText(habits),
    fates: FATES.map((fate) => ({
      fate,
      ...chanceView(forecast.party[seat]?.[fate] ?? 0, forecast.margins.party[seat]?.[fate] ?? 0),
    })),
  };
}

export function resultView(forecast: Forecast, characters: readonly CharacterEntry[]): ResultView {
  const { victory, passes, margins, stalemate, runs } = forecast;
  return {
    victory: chanceView(victory, margins.victory),
    passes: decimal(passes),
    passesMargin: `± ${decimal(Math.ceil(margins.passes * 10) / 10)}`,
    byPasses: passesColumns(forecast),
    stalemate: stalemate > 0 ? t("BM.Forecast.stalemate", { chance: percent(stalemate) }) : "",
    fates: FATES.map((fate) => t(`BM.Forecast.Fate.${fate}`)),
    characters: characters.map((entry, seat) => characterView(entry, seat, forecast)),
    method: t("BM.Forecast.method", { runs: decimal(runs) }),
  };
}

export function bandView({ id, name, habits, members }: BandEntry, setting: BandSetting): BandView {
  return {
    id,
    name: members[0].side === "party" ? t("BM.Forecast.allied", { name }) : name,
    habits: armName(habits.arm),
    ...setting,
    maxSize: Math.max(SIZE_OFFERED, 2 * members.length, setting.size),
  };
}
