import { signed } from "../../platform/core/numbers";
import { template } from "../../platform/core/system";
import { t } from "../../platform/foundry/i18n";
import { defineControl } from "../../platform/ui/controls";
import { SystemWindow } from "../../platform/ui/window";
import { FLUID_EFFECTS, LASTING } from "../rules/exal";
import { FIGURANT_POOLS, RANKS } from "../rules/figurant";
import { OVERRUNS } from "../rules/overrun";
import { AUTOMATIC_COST } from "../rules/pool";
import { DIFFICULTIES } from "../rules/skills";

/** The tables of the rules, drawn from the data that the rules themselves use. */
export class GmScreen extends SystemWindow {
  static override DEFAULT_OPTIONS = {
    id: "bm-screen",
    window: { title: "BM.Menu.screen.name", resizable: true },
    position: { width: 780 },
  };
  static override PARTS = { body: { template: template("metal/sheets/screen"), scrollable: [""] } };

  protected view(): object {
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
      overruns: OVERRUNS.map((line, at) => {
        const to = (OVERRUNS[at + 1]?.from ?? Infinity) - 1;
        const span =
          to === line.from ? `${to}` : to === Infinity ? `${line.from}+` : `${line.from}–${to}`;
        return {
          ...line,
          span,
          label: t(`BM.Overrun.${line.id}`),
          status: line.state !== "standing" && t(`BM.Status.${line.state}`),
        };
      }),
      effects: FLUID_EFFECTS.map((id, qualities) => ({
        qualities,
        name: t(`BM.Effect.${id}.name`),
        text: t(`BM.Effect.${id}.text`),
        lasting: LASTING.some((lasting) => lasting === id),
      })),
    };
  }
}

defineControl("metal.screen", {}, () => GmScreen.open());
