/* « Règles de la table »: every setting that changes a rule, with where that rule comes from. */
import type { Data } from "../../platform/core/data";
import { LIMITS } from "../../platform/core/limits";
import { sum } from "../../platform/core/numbers";
import { phrase, refuse } from "../../platform/core/refusal";
import { isSame } from "../../platform/core/data";
import { quantityAfter } from "../../platform/core/typed-numbers";
import { t } from "../../platform/foundry/i18n";
import { rulingSettings } from "../../platform/foundry/settings";
import { defineControl } from "../../platform/ui/controls";
import { prompt } from "../../platform/ui/prompt";
import { THRESHOLDS } from "../rules/counters";
import { figurantProfile } from "../rules/figurant";
import { figurantLines, linesAtValue } from "../settings";

const VALUES = [1, 2, 3, 4, 5];

const labelOf = (value: number): string => t("BM.TableRules.value", { value });

/** The lines that were typed for one Valeur. Empty if they are our own, so that the world stores only the book's. */
function typedLines(values: Data, value: number): number[] {
  if (values.reset) return [];
  const shown = linesAtValue(value);
  const lines = THRESHOLDS.map((_, line) =>
    quantityAfter(String(values[`value${value}${line}`]), {
      field: phrase("BM.TableRules.value", { value }),
      current: shown[line] ?? 0,
      max: LIMITS.boxesPerLine,
    }),
  );
  if (sum(lines) === 0) refuse("noBoxes");
  return isSame(lines, figurantProfile({ value }).lines) ? [] : lines;
}

async function save(values: Data): Promise<void> {
  if (!game.user.isGM) refuse("gmOnly");
  // Read first: a bad number must leave every setting as it was.
  const lines = { byValue: VALUES.map((value) => typedLines(values, value)) };
  const changed = rulingSettings().filter(({ key, setting }) => setting.get() !== values[key]);
  await Promise.all([
    ...changed.map(({ key, setting }) => setting.set(values[key] === true)),
    isSame(lines, figurantLines.get()) || figurantLines.set(lines),
  ]);
}

export function promptTableRules(): Promise<void> {
  if (!game.user.isGM) refuse("gmOnly");
  return prompt({
    title: t("BM.Menu.tableRules.name"),
    action: t("BM.Tool.save"),
    width: 920,
    partial: "metal.table-rules",
    data: {
      rulings: rulingSettings().map(({ key, setting }) => ({
        key,
        name: t(`BM.Setting.${key}.name`),
        hint: t(`BM.Setting.${key}.hint`),
        on: setting.get(),
      })),
      hasOwnLines: figurantLines.get().byValue.some((lines) => lines.length > 0),
      thresholds: THRESHOLDS,
      rows: VALUES.map((value) => ({
        counter: `value${value}`,
        label: labelOf(value),
        lines: linesAtValue(value),
      })),
    },
    submit: save,
  });
}

export const openTableRules = defineControl("metal.openTableRules", {}, promptTableRules);
