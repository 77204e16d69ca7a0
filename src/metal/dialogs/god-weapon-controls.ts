import * as v from "valibot";
import { openSheet } from "../../platform/foundry/adapter";
import { defineControl } from "../../platform/ui/controls";
import { forgeGodWeapon } from "../commands/god-weapons";

export const newGodWeapon = defineControl(
  "metal.newGodWeapon",
  { actor: v.string() },
  async (input) => {
    const id = await forgeGodWeapon(input);
    if (id) openSheet(game.actors.get(id));
  },
);

export const openSpeech = defineControl(
  "metal.openSpeech",
  { actor: v.string() },
  async ({ actor }) => (await import("./god-weapon-forms")).promptSpeech(actor),
);

export const openStruggle = defineControl(
  "metal.openStruggle",
  { bearer: v.string(), weapon: v.string() },
  async ({ bearer, weapon }) => (await import("./god-weapon-forms")).promptStruggle(bearer, weapon),
);
