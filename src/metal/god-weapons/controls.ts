import * as v from "valibot";
import { booleanInput } from "../../platform/engine/commands/inputs";
import { openSheet } from "../../platform/foundry/adapter";
import { t } from "../../platform/foundry/i18n";
import { withTargets } from "../../platform/targeting/targets";
import { defineControl } from "../../platform/ui/controls";
import { forgeGodWeapon, giveGodWeapon } from "./commands";
import { promptSpeech, promptStruggle } from "./forms";

export const newGodWeapon = defineControl(
  "metal.newGodWeapon",
  { actor: v.string() },
  async (input) => {
    const id = await forgeGodWeapon(input);
    const weapon = game.actors.get(id ?? "");
    // A second god-weapon is nobody's until the GM has agreed.
    if (weapon?.visible) openSheet(weapon);
  },
);

export const openSpeech = defineControl(
  "metal.openSpeech",
  { actor: v.string(), whisper: booleanInput },
  ({ actor, whisper }) => promptSpeech(actor, whisper),
);

export const openStruggle = defineControl(
  "metal.openStruggle",
  { bearer: v.string(), weapon: v.string() },
  ({ bearer, weapon }) => promptStruggle(bearer, weapon),
);

export const giveToTarget = defineControl(
  "metal.giveToTarget",
  { weapon: v.string() },
  ({ weapon }) =>
    withTargets({ title: t("BM.Pick.taker") }, ([to]) => giveGodWeapon({ weapon, to })),
);
