import { labelled, t } from "../../platform/foundry/i18n";
import { requireModel } from "../../platform/models/lookup";
import { prompt, type PromptField } from "../../platform/ui/prompt";
import { FigurantModel } from "../actors/figurant";
import { MetalActor } from "../actors/metal-actor";
import { difficultyScale } from "../rolls/difficulty";
import { skillOptions } from "../rolls/labels";
import { RANKS } from "../rules/figurant";
import { driveLabel } from "./drives";
import { GodWeaponModel } from "./model";
import { rollerFor, struggleForReins } from "./struggle";
import { speak } from "./voice";

export function promptSpeech(actor: string, whisper: boolean): Promise<void> {
  const title = t(whisper ? "BM.GodWeapon.whisper" : "BM.GodWeapon.speak");
  return prompt({
    title,
    action: title,
    hint: whisper ? t("BM.GodWeapon.whisperHint") : "",
    fields: [{ name: "words", label: t("BM.GodWeapon.words"), value: "" }],
    submit: ({ words }) => speak.send({ actor, value: words, whisper }),
  });
}

/** The motivation or désir with which a god-weapon struggles. A player who rolls for it chooses on the card instead. */
function driveFields(weapon: GodWeaponModel, bearer: MetalActor): PromptField[] {
  const { drives } = weapon;
  if (drives.length === 0 || rollerFor(weapon.parent, bearer.parent)) return [];
  const options = {
    "": t("BM.Reins.noDrive"),
    ...Object.fromEntries(drives.map((drive) => [drive.id, driveLabel(drive)])),
  };
  return [{ name: "aspect", label: t("BM.Reins.drive"), value: "", options }];
}

export function promptStruggle(actor: string, weapon: string): Promise<void> {
  const bearer = requireModel(actor, MetalActor);
  const godWeapon = requireModel(weapon, GodWeaponModel);
  const label = t("BM.Reins.bearerPool");
  const pool: PromptField =
    bearer instanceof FigurantModel
      ? { name: "rank", label, value: "standard", options: labelled("BM.Rank", RANKS) }
      : { name: "skill", label, value: "bearer", options: skillOptions() };
  return prompt({
    title: t("BM.Reins.title"),
    hint: t("BM.Reins.hint"),
    action: t("BM.Reins.begin"),
    fields: [
      pool,
      difficultyScale("difficulty"),
      {
        name: "dice",
        label: t("BM.Reins.weaponDice"),
        value: godWeapon.might,
      },
      ...driveFields(godWeapon, bearer),
    ],
    submit: ({ dice, aspect, ...side }) =>
      struggleForReins.send({ bearer: { ...side, actor }, weapon, dice, aspect }),
  });
}
