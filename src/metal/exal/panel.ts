import type { CombatModel } from "../../platform/combat/models";
import { sum } from "../../platform/core/numbers";
import { percent, plural, t } from "../../platform/foundry/i18n";
import { viewedScene } from "../../platform/foundry/scenes";
import { CALM_EXAL, exalOdds } from "../rules/exal";
import { FLUID_EFFECTS, LASTING } from "../rules/fluid";
import { aspectsOfScene, type SceneAspects } from "../scene-aspects/model";
import { gaugeView, type GaugeView } from "./gauge";
import { passeOf, readExal } from "./model";

export interface ExalView {
  scene: string;
  dice: number;
  count: string;
  /** Whether the exal holds enough dice to be tested. */
  restless: boolean;
  gauge: GaugeView;
  /** The chance of a fluid effect, or else how far the exal is from its test. */
  prospect: string;
  odds: { name: string; text: string; chance: string; share: number }[] | null;
  marks: { id: string; label: string; why: string; on: boolean }[];
}

interface ExalPanelView extends ExalView {
  isMarked: boolean;
  fighting: boolean;
  sceneAspects: SceneAspects["list"];
}

function prospectOf(dice: number, chance: number): string {
  if (chance > 0) return t("BM.Exal.chance", { chance: percent(chance) });
  return dice > CALM_EXAL ? t("BM.Exal.ebbs") : t("BM.Exal.testedAt", { dice: CALM_EXAL + 1 });
}

export function exalView(scene: string): ExalView {
  const exal = readExal(scene);
  const chances = exalOdds(passeOf(scene, exal));
  const nameOf = (effect: string): string => t(`BM.Effect.${effect}.name`);
  const odds = FLUID_EFFECTS.map((effect, at) => ({
    name: nameOf(effect),
    text: t(`BM.Effect.${effect}.text`),
    chance: percent(chances[at] ?? 0),
    share: Math.round((chances[at] ?? 0) * 100),
  }));
  const marks = LASTING.map((id) => ({
    id,
    label: nameOf(id),
    why: t(`BM.Effect.${id}.text`),
    on: exal.lasting.includes(id),
  }));
  return {
    scene,
    dice: exal.dice,
    count: plural("BM.Count.dice", exal.dice),
    restless: exal.dice > CALM_EXAL,
    gauge: gaugeView(exal.dice),
    prospect: prospectOf(exal.dice, sum(chances)),
    odds: sum(chances) > 0 ? odds : null,
    marks: [
      ...marks,
      ...(["pocket", "pole"] as const).map((id) => ({
        id,
        label: t(`BM.Exal.${id}`),
        why: t(`BM.Exal.${id}Hint`),
        on: exal[id],
      })),
    ],
  };
}

export function exalPanelView(combat: CombatModel | null): ExalPanelView {
  const scene = combat?.isStarted ? combat.sceneUuid : viewedScene();
  const view = exalView(scene);
  return {
    ...view,
    isMarked: view.marks.some(({ on }) => on),
    fighting: combat?.isStarted ?? false,
    sceneAspects: aspectsOfScene(scene),
  };
}
