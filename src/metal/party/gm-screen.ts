import { signed } from "../../platform/core/numbers";
import { template } from "../../platform/core/system";
import { t } from "../../platform/foundry/i18n";
import { defineControl } from "../../platform/ui/controls";
import { SystemWindow } from "../../platform/ui/window";
import { FIGURANT_POOLS, RANKS } from "../rules/figurant";
import { FLUID_EFFECTS, isLasting } from "../rules/fluid";
import { OVERRUNS, type OverrunLine } from "../rules/overrun";
import { AUTOMATIC_COST } from "../rules/pool";
import { DIFFICULTIES } from "../rules/skills";

interface GmScreenView {
  difficulties: { label: string; dice: string }[];
  automatic: { threshold: string; dice: number }[];
  figurants: { value: number; cells: string[] }[];
  overruns: (OverrunLine & { span: string; label: string; status: string | null })[];
  effects: { qualities: number; name: string; text: string; lasting: boolean }[];
}

/** The overruns that a line covers: `3`, `5–7` or `8+`. */
function spanOf({ from }: OverrunLine, next: OverrunLine | undefined): string {
  if (!next) return `${from}+`;
  const to = next.from - 1;
  return to === from ? `${from}` : `${from}–${to}`;
}

/** The tables of the rules, drawn from the data that the rules themselves use. */
export class GmScreen extends SystemWindow {
  static override DEFAULT_OPTIONS = {
    id: "bm-screen",
    window: { title: "BM.Menu.screen.name", resizable: true },
    position: { width: 780 },
  };
  static override PARTS = {
    body: { template: template("metal/party/gm-screen"), scrollable: [""] },
  };

  protected view(): GmScreenView {
    return {
      difficulties: DIFFICULTIES.map(({ id, from, to }) => ({
        label: t(`BM.Difficulty.${id}`),
        dice: [...new Set([from, to])].map(signed).join(" … "),
      })),
      automatic: Object.entries(AUTOMATIC_COST).map(([threshold, dice]) => ({ threshold, dice })),
      figurants: FIGURANT_POOLS.map((pools, at) => ({
        value: at + 1,
        cells: RANKS.map((rank) => pools[rank].join("–")),
      })),
      overruns: OVERRUNS.map((line, at) => ({
        ...line,
        span: spanOf(line, OVERRUNS[at + 1]),
        label: t(`BM.Overrun.${line.id}`),
        status: line.state === "standing" ? null : t(`BM.Status.${line.state}`),
      })),
      effects: FLUID_EFFECTS.map((id, qualities) => ({
        qualities,
        name: t(`BM.Effect.${id}.name`),
        text: t(`BM.Effect.${id}.text`),
        lasting: isLasting(id),
      })),
    };
  }
}

export const openScreen = defineControl("metal.screen", {}, () => GmScreen.open());
