/* The commands that change a fighter outside any action. */
import * as v from "valibot";
import { defineCommand } from "../../platform/commands/command";
import { wholeInput } from "../../platform/commands/inputs";
import { phrase, refuse } from "../../platform/core/refusal";
import { findModel } from "../../platform/models/lookup";
import { FighterModel } from "../models/fighter";
import { mayLetGo } from "../models/world";
import { expire } from "../rules/engine/clock";
import { maxHitPoints } from "../rules/fighter/body";
import { conditionOf } from "../rules/fighter/state";
import { writeCondition } from "../rules/fighter/stored-condition";
import { requireOwnFighter } from "./rights";
import { changeFighters } from "./write-back";

/** The GM ends any condition; a player lets go of what their fighter holds. */
export const dismissCommand = defineCommand(
  "d100.dismiss",
  { actor: v.string(), ref: v.string() },
  (draft, { actor, ref }) => {
    changeFighters(draft, [requireOwnFighter(draft, actor).parent], (changes, fighter) => {
      const condition = conditionOf(fighter, ref) ?? refuse("d100.over");
      if (!mayLetGo(condition)) draft.requireGm();
      changes.endConditions(fighter, [condition]);
    });
  },
);

/** People think in hit points left, but damage is what is stored: it outlives a change of CON or SIZ. */
export const setHitPointsCommand = defineCommand(
  "d100.setHitPoints",
  {
    actor: v.string(),
    location: v.string(),
    value: wholeInput("BM.D100.Sheet.hitPoints", -999, 999),
  },
  (draft, { actor, location: id, value }) => {
    const model = requireOwnFighter(draft, actor);
    const stored = draft.edit(model);
    const location = stored.locations.find((each) => each.id === id) ?? refuse("d100.over");
    const max = maxHitPoints(model.asFighter(stored), location);
    if (value > max) refuse("tooLarge", { field: phrase("BM.D100.Sheet.hitPoints"), value, max });
    const damage = max - value;
    if (damage > location.damage) location.treated = false;
    location.damage = damage;
    // Read again, the fighter no longer has the conditions of a wound that has healed.
    stored.conditions = model.asFighter(stored).conditions.map(writeCondition);
  },
);

/** Ends what the world's clock has run past. */
export const passTimeCommand = defineCommand(
  "d100.passTime",
  { actors: v.array(v.string()) },
  (draft, { actors }) => {
    draft.requireGm();
    const found = actors.map((uuid) => findModel(uuid, FighterModel)?.parent ?? null);
    changeFighters(draft, found, expire);
  },
);
