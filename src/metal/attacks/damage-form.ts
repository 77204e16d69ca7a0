import { CombatModel } from "../../platform/combat/models";
import { t } from "../../platform/foundry/i18n";
import { modelIn } from "../../platform/models/lookup";
import { preselected, promptWithActors } from "../../platform/targeting/actors-form";
import { defineControl } from "../../platform/ui/controls";
import { MetalActor } from "../actors/metal-actor";
import { dealDamage } from "./commands";

function promptDamage(): Promise<void> {
  const victims = preselected(MetalActor);
  const social = victims.length
    ? victims.every(({ inSocialConflict }) => inSocialConflict)
    : modelIn(game.combat, CombatModel)?.mode === "social";
  return promptWithActors({
    title: t("BM.Tool.damage"),
    action: t("BM.Card.apply"),
    fields: [
      { name: "damage", label: t("BM.Card.damageField"), value: 1 },
      { name: "label", label: t("BM.Tool.reason"), value: "" },
      { name: "social", label: t("BM.Mode.social"), value: social },
    ],
    heading: t("BM.Tool.who"),
    ticked: victims,
    submit: (targets, values) => dealDamage({ damage: 0, ...values, targets }),
  });
}

export const openDamage = defineControl("metal.openDamage", {}, promptDamage);
