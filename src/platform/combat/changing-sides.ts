import * as v from "valibot";
import { SIDES } from "../core/sides";
import { checkChoice } from "../core/numbers";
import { phrase } from "../core/refusal";
import { defineCommand } from "../engine/commands/command";
import { booleanInput } from "../engine/commands/inputs";
import { requireModel } from "../models/lookup";
import { nameOf } from "../secrecy/knowledge";
import { CombatantModel } from "./models";

/** Puts a combatant on a side, or with `wholeBand` all its band. A member who changes sides alone leaves the band. */
export const setSide = defineCommand(
  "setSide",
  { by: "gm", input: { combatant: v.string(), value: v.string(), wholeBand: booleanInput } },
  (draft, { combatant, value, wholeBand }) => {
    const side = checkChoice("side", value, SIDES);
    const chosen = requireModel(combatant, CombatantModel);
    const { actor, bandMembers, combat } = chosen;
    // A linked actor may have two rows, and a row may have outlived its actor.
    const ownRows = actor ? combat.combatants.filter((row) => row.actor === actor) : [chosen];
    const rows = wholeBand ? bandMembers : ownRows;
    const changed = rows.filter((row) => row.side !== side);
    if (changed.length === 0) return;
    for (const row of changed) draft.edit(row).chosenSide = side;
    if (bandMembers.some((member) => !rows.includes(member) && member.side !== side))
      draft.edit(chosen).band = draft.newId();
    const name = actor ? nameOf(actor) : (chosen.parent.name ?? "");
    const names = { name, side: phrase(`BM.Side.${side}`) };
    draft.notice(phrase(wholeBand ? "BM.Side.bandChanged" : "BM.Side.changed", names), {
      for: "gm",
    });
  },
);
