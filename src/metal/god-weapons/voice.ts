/* What a god-weapon says and feels. */
import * as v from "valibot";
import { namedRow } from "../../platform/core/names";
import { phrase, refuse } from "../../platform/core/refusal";
import { defineCommand } from "../../platform/engine/commands/command";
import { booleanInput } from "../../platform/engine/commands/inputs";
import { ownerOf } from "../../platform/engine/commands/senders";
import { owns, requireModel } from "../../platform/models/lookup";
import { nameOf } from "../../platform/secrecy/knowledge";
import { DESIRES } from "../rules/skills";
import { bearerOf } from "./bearers";
import { GodWeaponModel, MAX_DESIRE_NOTES } from "./model";

/** The ids of the players who hear a god-weapon's whisper: its bearer's. */
function listenersOf(weapon: GodWeaponModel): string[] {
  const bearer = bearerOf(weapon) ?? refuse("nobodyToWhisperTo", { name: weapon.parent.name });
  return game.users.filter((user) => !user.isGM && owns(user, bearer.parent)).map(({ id }) => id);
}

/** A god-weapon speaks in chat under its own name and portrait, to everyone or to its bearer alone. */
export const speak = defineCommand(
  "metal.speak",
  { by: ownerOf("actor"), input: { actor: v.string(), value: v.string(), whisper: booleanInput } },
  (draft, { actor, value, whisper }) => {
    const weapon = requireModel(actor, GodWeaponModel);
    const words = value.trim() || refuse("nothingToSay");
    draft.post({
      type: "voice",
      system: { ...namedRow(nameOf(weapon.parent)), words, whispered: whisper },
      speaker: weapon.parent,
      summary: phrase("BM.GodWeapon.says", { name: nameOf(weapon.parent), words }),
      visibility: whisper ? "gm" : "public",
      readers: whisper ? listenersOf(weapon) : [],
    });
  },
);

/** Counts one more time that a désir was sated or denied. What follows from that is for the table to say. */
export const noteDesire = defineCommand(
  "metal.noteDesire",
  {
    by: ownerOf("actor"),
    input: {
      actor: v.string(),
      desire: v.picklist(DESIRES),
      outcome: v.picklist(["sated", "denied"]),
    },
  },
  (draft, { actor, desire, outcome }) => {
    const weapon = requireModel(actor, GodWeaponModel);
    const counts = draft.edit(weapon)[outcome];
    counts[desire] = Math.min(counts[desire] + 1, MAX_DESIRE_NOTES);
    const line = phrase(`BM.DesireNote.line.${outcome}`, {
      name: nameOf(weapon.parent),
      desire: phrase(`BM.Desire.${desire}`),
    });
    const bearer = bearerOf(weapon);
    const about = bearer ? [weapon.parent, bearer.parent] : [weapon.parent];
    draft.notice(line, { about, tells: "traits" });
  },
);
