/* Numbers that are typed as totals, in place of their formulas. */
import { signed, sum } from "../../platform/core/numbers";
import { withEffectNames } from "../../platform/effects/view";
import { t } from "../../platform/foundry/i18n";
import { formatFormula, type Formula } from "../rules/arithmetic/formula";
import { figureShares, type Figure } from "../rules/fighter/effect-shares";
import {
  actionPoints,
  actionPointsByFormula,
  damageModifier,
  healingRate,
  luckByFormula,
  luckLeft,
  luckPoints,
  modifierByFormula,
  type Fighter,
} from "../rules/fighter/fighter";
import { initiativeByFormula, initiativeTerms } from "../rules/fighter/rating";

export interface TotalView {
  /** The path that the total's field edits. */
  field: string;
  label: string;
  total: number | string;
  /** The hint and reset label of a typed total; null while the total is what its formula gives. */
  differs: { hint: string; reset: string } | null;
}

interface Total extends Omit<TotalView, "differs"> {
  byFormula: number | string;
}

export function totalView({ byFormula, ...view }: Total): TotalView {
  if (view.total === byFormula) return { ...view, differs: null };
  const data = { label: view.label, value: byFormula };
  const differs = { hint: t("BM.D100.Why.printed", data), reset: t("BM.D100.Sheet.reset", data) };
  return { ...view, differs };
}

/** A number of the sheet's head, as it stands now. */
export interface FigureView {
  id: Figure;
  label: string;
  value: number | string;
  why: string;
  /** The editable total; null for a figure that cannot be typed. */
  typed: TotalView | null;
}

function modifierText(modifier: Formula): string {
  const text = formatFormula(modifier).replaceAll("-", "−");
  return text === "0" || text.startsWith("−") ? text : `+${text}`;
}

function figureView(
  id: Figure,
  { value, why }: Pick<FigureView, "value" | "why">,
  typed?: Omit<Total, "label">,
): FigureView {
  const label = t(`BM.D100.Sheet.${id}`);
  return { id, label, value, why, typed: typed ? totalView({ ...typed, label }) : null };
}

function initiativeView(fighter: Fighter): FigureView {
  const terms = initiativeTerms(fighter);
  const isPrinted = fighter.printed.initiative !== null;
  const why = t(isPrinted ? "BM.D100.Why.printedInitiative" : "BM.D100.Why.initiative", terms);
  return figureView(
    "initiative",
    { value: signed(sum(Object.values(terms))), why },
    {
      field: "system.printed.initiative",
      total: signed(terms.base + terms.armour),
      byFormula: signed(sum(Object.values(initiativeByFormula(fighter)))),
    },
  );
}

export function figureViews(fighter: Fighter): FigureView[] {
  const modifier = modifierText(damageModifier(fighter));
  const figures = [
    figureView(
      "actionPoints",
      { value: actionPoints(fighter), why: t("BM.D100.Why.actionPoints") },
      {
        field: "system.actionPoints",
        total: fighter.printed.actionPoints ?? actionPointsByFormula(fighter),
        byFormula: actionPointsByFormula(fighter),
      },
    ),
    figureView(
      "modifier",
      { value: modifier, why: t("BM.D100.Why.modifier") },
      {
        field: "system.printed.damageModifier",
        total: modifier,
        byFormula: modifierText(modifierByFormula(fighter)),
      },
    ),
    initiativeView(fighter),
    figureView(
      "luck",
      { value: luckLeft(fighter), why: t("BM.D100.Why.luck", { max: luckPoints(fighter) }) },
      {
        field: "system.printed.luckPoints",
        total: luckPoints(fighter),
        byFormula: luckByFormula(fighter),
      },
    ),
    figureView("healingRate", { value: healingRate(fighter), why: t("BM.D100.Why.healingRate") }),
  ];
  return figures.map((view) => ({
    ...view,
    why: withEffectNames(view.why, figureShares(fighter, view.id)),
  }));
}
