import * as v from "valibot";
import { openSheet } from "../../platform/foundry/adapter";
import { t } from "../../platform/foundry/i18n";
import { defineControl } from "../../platform/ui/controls";
import { prompt } from "../../platform/ui/prompt";
import { forgeGodWeapon, speak } from "../commands/god-weapons";

export const newGodWeapon = defineControl(
  "metal.newGodWeapon",
  { actor: v.string() },
  async (input) => {
    const id = await forgeGodWeapon(input);
    if (id) openSheet(game.actors.get(id));
  },
);

export const openSpeech = defineControl("metal.openSpeech", { actor: v.string() }, ({ actor }) =>
  prompt({
    title: t("BM.GodWeapon.speak"),
    action: t("BM.GodWeapon.speak"),
    fields: [{ name: "words", label: t("BM.GodWeapon.words"), value: "" }],
    submit: ({ words }) => speak.send({ actor, value: words }),
  }),
);
