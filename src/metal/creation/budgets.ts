import { refuse } from "../../platform/core/refusal";
import { parseWhole } from "../../platform/core/typed-numbers";
import { t } from "../../platform/foundry/i18n";
import { defineSetting } from "../../platform/foundry/settings";
import { prompt, type PromptField } from "../../platform/ui/prompt";
import {
  BEARER_TOTALS,
  DEFAULT_BUDGETS,
  PRICES,
  WEAPON_TOTALS,
  type Budgets,
  type Tariff,
} from "../rules/creation";
import { rankCosts } from "../settings";

const MAX_BUDGET = 9999;

const creationBudgets = defineSetting<Budgets>("creationBudgets", DEFAULT_BUDGETS, {
  hidden: true,
});

export const worldTariff = (): Tariff => ({
  budgets: { ...DEFAULT_BUDGETS, ...creationBudgets.get() },
  rankCosts: rankCosts.get().ranks,
});

export function promptBudgets(): Promise<void> {
  const { budgets } = worldTariff();
  const section = (heading: string, ids: readonly (keyof Budgets)[]): PromptField[] =>
    ids.map((id, at) => ({
      name: id,
      label: t(`BM.Creation.Total.${id}`),
      value: budgets[id],
      ...(at === 0 && { heading }),
    }));
  const fields = [
    ...section(t("BM.Creation.bearer"), BEARER_TOTALS),
    ...section(t("TYPES.Actor.godWeapon"), WEAPON_TOTALS),
    ...section(t("BM.Creation.prices"), PRICES),
  ];
  return prompt({
    title: t("BM.Creation.budgets"),
    hint: t("BM.Creation.budgetsHint"),
    action: t("BM.Tool.save"),
    width: 520,
    fields,
    submit(values) {
      if (!game.user.isGM) refuse("gmOnly");
      const entries = fields.map(({ name, label }) => {
        const typed = String(values[name]).trim();
        return [name, typed ? parseWhole(label, typed, 0, MAX_BUDGET) : null] as const;
      });
      return creationBudgets.set({ ...budgets, ...Object.fromEntries(entries) });
    },
  });
}
