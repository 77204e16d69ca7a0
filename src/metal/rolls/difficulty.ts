/* Choosing a difficulty: the six names of the GM's screen, then the exact number of dice. */
import { range, signed } from "../../platform/core/numbers";
import { t } from "../../platform/foundry/i18n";
import { scaleView, type ScaleView } from "../../platform/ui/scale";
import { DIFFICULTIES } from "../rules/skills";

/** As in a link, a name stands for the easiest of its numbers. */
export const difficultyScale = (name: string, difficulty: unknown = 0): ScaleView =>
  scaleView(
    { name, label: t("BM.Dialog.difficulty"), value: String(Number(difficulty)) },
    DIFFICULTIES.map(({ id, from, to }) => ({
      label: t(`BM.Difficulty.${id}`),
      options: range(to, from)
        .reverse()
        .map((dice) => ({ value: String(dice), label: signed(dice) })),
    })),
  );
