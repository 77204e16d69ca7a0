import { labelled, t } from "../../platform/foundry/i18n";
import { requireModel } from "../../platform/models/lookup";
import { prompt, type PromptField } from "../../platform/ui/prompt";
import { FigurantModel } from "../actors/figurant";
import { MetalActor } from "../actors/metal-actor";
import { difficultyField, skillOptions } from "../rolls/labels";
import { RANKS } from "../rules/figurant";
import { speak } from "./commands";
import { GodWeaponModel } from "./model";
import { struggleForReins } from "./struggle";

export function promptSpeech(actor: string): Promise<void> {
  return prompt({
    title: t("BM.GodWeapon.speak"),
    action: t("BM.GodWeapon.speak"),
    fields: [{ name: "words", label: t("BM.GodWeapon.words"), value: "" }],
    submit: ({ words }) => speak.send({ actor, value: words }),
  });
}

export function promptStruggle(actor: string, weapon: string): Promise<void> {
  const label = t("BM.Reins.bearerPool");
  const pool: PromptField =
    requireModel(actor, MetalActor) instanceof FigurantModel
      ? { name: "rank", label, value: "standard", options: labelled("BM.Rank", RANKS) }
      : { name: "skill", label, value: "bearer", options: skillOptions() };
  return prompt({
    title: t("BM.Reins.title"),
    hint: t("BM.Reins.hint"),
    action: t("BM.Reins.begin"),
    fields: [
      pool,
      difficultyField("difficulty"),
      {
        name: "dice",
        label: t("BM.Reins.weaponDice"),
        value: requireModel(weapon, GodWeaponModel).might,
      },
    ],
    submit: ({ dice, ...side }) =>
      struggleForReins.send({ bearer: { ...side, actor }, weapon, dice }),
  });
}
