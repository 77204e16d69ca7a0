import { CombatModel } from "../../platform/combat/models";
import { t } from "../../platform/foundry/i18n";
import { modelIn, modelsIn, selectedActors, targetedActors } from "../../platform/models/lookup";
import { candidatesView, pickedCandidates } from "../../platform/targeting/candidates";
import { defineControl } from "../../platform/ui/controls";
import { prompt } from "../../platform/ui/prompt";
import { MetalActor } from "../actors/metal-actor";
import { dealDamage } from "./commands";

function promptDamage(): Promise<void> {
  const targeted = targetedActors();
  const victims = modelsIn(targeted.length ? targeted : selectedActors(), MetalActor);
  const social = victims.length
    ? victims.every(({ inSocialConflict }) => inSocialConflict)
    : modelIn(game.combat, CombatModel)?.mode === "social";
  return prompt({
    title: t("BM.Tool.damage"),
    action: t("BM.Card.apply"),
    fields: [
      { name: "damage", label: t("BM.Card.damageField"), value: 1 },
      { name: "label", label: t("BM.Tool.reason"), value: "" },
      { name: "social", label: t("BM.Mode.social"), value: social },
    ],
    partial: "metal.who",
    data: candidatesView(
      {},
      victims.map(({ uuid }) => uuid),
    ),
    submit: (values) => dealDamage({ damage: 0, ...values, targets: pickedCandidates(values) }),
  });
}

export const openDamage = defineControl("metal.openDamage", {}, promptDamage);
