/* A sketch as data models, which is how the window and the card read it. */
import { refuse } from "../../platform/core/refusal";
import { t } from "../../platform/foundry/i18n";
import { modelIn, modelsIn, type Class } from "../../platform/models/lookup";
import { CharacterModel } from "../actors/character";
import { AspectModel } from "../actors/items";
import { GodWeaponModel } from "../god-weapons/model";
import { bearerTotals, weaponTotals, type Total } from "../rules/creation";
import { worldTariff } from "./budgets";
import { buildActor, type Role, type Sketch, type SketchedActor } from "./sketch";

export interface Pair {
  bearer: CharacterModel;
  weapon: GodWeaponModel | null;
}

const modelFor = <Model>(role: Role, actor: SketchedActor, kind: Class<Model>): Model =>
  modelIn(buildActor(role, actor), kind) ?? refuse("wrongKind");

export const pairOf = ({ bearer, weapon }: Sketch): Pair => ({
  bearer: modelFor("bearer", bearer, CharacterModel),
  weapon: weapon && modelFor("weapon", weapon, GodWeaponModel),
});

export interface TotalView {
  id: string;
  label: string;
  figure: string;
  /** Says by how much the budget is exceeded; null if it is not. */
  warning: string | null;
}

function totalView({ id, value, budget, isOver }: Total): TotalView {
  const label = t(`BM.Creation.Total.${id}`);
  const counted = budget === null ? `${value}` : `${value} / ${budget}`;
  const excess = (value ?? 0) - (budget ?? 0);
  return {
    id,
    label,
    figure: value === null ? t("BM.Creation.unpriced") : counted,
    warning: isOver ? t("BM.Creation.over", { excess }) : null,
  };
}

export function totalsOf({ bearer, weapon }: Pair): Record<Role, TotalView[]> {
  const tariff = worldTariff();
  const aspects = modelsIn(bearer.parent.items, AspectModel);
  return {
    bearer: bearerTotals({ skills: bearer.skills, aspects }, tariff).map(totalView),
    weapon: weapon ? weaponTotals(weapon, tariff).map(totalView) : [],
  };
}
