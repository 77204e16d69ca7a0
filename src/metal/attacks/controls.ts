/* The buttons that start an attack, or aim one elsewhere. */
import * as v from "valibot";
import { t } from "../../platform/foundry/i18n";
import { requireModel } from "../../platform/models/lookup";
import { askForActors, withTargets, type Posted } from "../../platform/targeting/targets";
import { defineControl } from "../../platform/ui/controls";
import { byActor, onCard, targetsInput, targetUuids, type Use } from "../rolls/controls";
import { ExchangeCard } from "../rolls/exchange-card";
import { startRoll } from "../rolls/start-roll";
import { retargetHit } from "./commands";

export async function useWeapon(
  { actor, targets, quick }: Use,
  weapon: string,
  helpers?: string[],
): Posted {
  const attack = (aimed: string[]): Posted =>
    startRoll({ kind: "attack", actor, weapon, targets: aimed, helpers }, {}, quick);
  const aimed = targets ?? targetUuids();
  if (targets || aimed.length > 0) return attack(aimed);
  return askForActors({ title: t("BM.Pick.foe"), around: actor }, attack);
}

export const startAttack = defineControl(
  "metal.attack",
  { ...byActor, weapon: v.string(), targets: targetsInput },
  ({ actor, weapon, targets, shift, quick }) =>
    useWeapon({ actor, targets, quick: shift || quick }, weapon),
);

export const changeTarget = defineControl("metal.changeTarget", onCard, ({ card, ref }) => {
  const { actor, hits } = requireModel(card, ExchangeCard);
  const question = { title: t("BM.Pick.newTarget"), around: actor };
  const retarget = ([to]: [string, ...string[]]): Posted => retargetHit({ card, ref, to });
  // The target of the attack is often still the user's.
  const isStruck = targetUuids().some((uuid) => hits.some((hit) => hit.actor === uuid));
  return isStruck ? askForActors(question, retarget) : withTargets(question, retarget);
});
