/* The commands that set a fighter's wards and hit points. */
import * as v from "valibot";
import { barEntries, valueAfterTyping } from "../../platform/actors/bars";
import { clamp } from "../../platform/core/numbers";
import { phrase, refuse } from "../../platform/core/refusal";
import { defineCommand } from "../../platform/engine/commands/command";
import type { CommandDraft } from "../../platform/engine/commands/command-draft";
import { wholeInput } from "../../platform/engine/commands/inputs";
import { ownerOf } from "../../platform/engine/commands/senders";
import { requireModel } from "../../platform/models/lookup";
import { FighterModel } from "../models/fighter";
import { recoverFromMajorWound } from "../rules/attack/wounds";
import { hitPoints, locationOf, maxHitPoints, woundAt } from "../rules/fighter/body";
import { locationName } from "../rules/fighter/location";
import { stillApplies } from "../rules/fighter/state";
import { ward } from "../rules/fighter/warding";
import { weaponOf } from "../rules/fighter/wielding";
import { changeFighters } from "./write-back";

/** Sets the locations that each of these weapons wards. This costs no action point. */
export const wardCommand = defineCommand(
  "d100.ward",
  {
    by: ownerOf("actor"),
    input: {
      actor: v.string(),
      wards: v.array(v.object({ weapon: v.string(), locations: v.array(v.string()) })),
    },
  },
  (draft, { actor, wards }) => {
    changeFighters(draft, [requireModel(actor, FighterModel).parent], (_changes, fighter) => {
      for (const { weapon, locations } of wards)
        ward(fighter, weaponOf(fighter, weapon) ?? refuse("d100.weaponGone"), locations);
    });
  },
);

/** Sets a location's hit points left. They are stored as damage, which outlives a change of CON or SIZ. */
function setHitPoints(draft: CommandDraft, model: FighterModel, id: string, value: number): void {
  changeFighters(draft, [model.parent], (changes, fighter) => {
    const location = locationOf(fighter, id) ?? refuse("d100.over");
    const max = maxHitPoints(fighter, location);
    if (value > max) refuse("tooLarge", { field: phrase("BM.D100.Sheet.hitPoints"), value, max });
    const wasMajor = woundAt(fighter, location) === "major";
    const damage = max - value;
    if (damage > location.damage) location.treated = false;
    location.damage = damage;
    fighter.conditions = fighter.conditions.filter((each) => stillApplies(fighter, each));
    if (wasMajor) recoverFromMajorWound(changes, fighter, location);
  });
}

const HIT_POINTS_LIMIT = 999;

export const setHitPointsCommand = defineCommand(
  "d100.setHitPoints",
  {
    by: ownerOf("actor"),
    direct: true,
    input: {
      actor: v.string(),
      location: v.string(),
      value: wholeInput("BM.D100.Sheet.hitPoints", -HIT_POINTS_LIMIT, HIT_POINTS_LIMIT),
    },
  },
  (draft, { actor, location, value }) =>
    setHitPoints(draft, requireModel(actor, FighterModel), location, value),
);

/**
 * Sets the hit points typed in a token's bar. The bar does not say which location it shows, so a card names it and
 * offers Undo.
 */
export const typeWoundCommand = defineCommand(
  "d100.typeWound",
  { by: ownerOf("actor"), input: { ...barEntries, location: v.string() } },
  (draft, typed) => {
    const model = requireModel(typed.actor, FighterModel);
    const fighter = model.asFighter();
    const location = locationOf(fighter, typed.location) ?? refuse("d100.over");
    const from = hitPoints(fighter, location);
    const max = maxHitPoints(fighter, location);
    const to = clamp(valueAfterTyping(from, typed), -HIT_POINTS_LIMIT, max);
    if (to === from) return;
    setHitPoints(draft, model, location.id, to);
    const change = { location: locationName(location), from, to };
    draft.notice(phrase("BM.D100.Line.typedInBar", change), {
      about: [model.parent],
      tells: "numbers",
      for: "sender",
    });
  },
);
