/* The three steps of Métal's demo fight: unleash the weapon, fell a guard, end the passe. */
import type { CombatModel } from "../platform/combat/models";
import { t } from "../platform/foundry/i18n";
import { modelIn } from "../platform/models/lookup";
import { applyCue, turnCue, type DemoStep } from "../platform/welcome/steps";
import { MetalActor } from "./actors/metal-actor";
import { readExal } from "./exal/model";

export function demoSteps(fight: CombatModel): DemoStep[] {
  const bearer = fight.combatants.find(({ actor }) => modelIn(actor, MetalActor)?.powers.length);
  const powers = modelIn(bearer?.actor, MetalActor)?.powers ?? [];
  const power = powers.find(({ kind }) => kind === "maintained");
  if (!bearer?.actor || !power) return [];
  const names = { name: bearer.actor.name, weapon: power.weapon.parent.name, power: power.name };
  const unleash = {
    text: t("BM.Demo.metal.unleashCue", names),
    buttons: `[data-do="metal.power"][data-ref$="${power.item.parent.id}"]`,
  };
  const strike = { text: t("BM.Demo.metal.fellCue", names), buttons: '[data-do="metal.strike"]' };
  return [
    {
      title: t("BM.Demo.metal.unleash"),
      isDone: readExal(fight.sceneUuid).feeders.length > 0,
      cue: turnCue(bearer) ?? unleash,
    },
    {
      title: t("BM.Demo.metal.fell"),
      isDone: fight.combatants.some(({ side, isOut, actor }) => side === "foes" && actor && isOut),
      cue: applyCue() ?? turnCue(bearer) ?? strike,
    },
    {
      title: t("BM.Demo.metal.endPasse"),
      isDone: fight.endedRounds.length > 0,
      cue: { text: t("BM.Demo.metal.endPasseCue"), buttons: '[data-do="nextRound"]' },
    },
  ];
}
