/* The commands that set or end a state by hand. Each leaves a notice, which can undo it. */
import * as v from "valibot";
import { combatantOf } from "../../platform/combat/models";
import { refuse } from "../../platform/core/refusal";
import { defineCommand } from "../../platform/engine/commands/command";
import type { CommandDraft } from "../../platform/engine/commands/command-draft";
import { booleanInput, textInput, wholeInput } from "../../platform/engine/commands/inputs";
import { ownerOf } from "../../platform/engine/commands/senders";
import { requireModel } from "../../platform/models/lookup";
import { FighterModel } from "../models/fighter";
import { currentTurnId, mayLetGo } from "../models/world";
import {
  isHandSetKind,
  setFatigue,
  stateByHand,
  toggleState,
  type HandSetKind,
} from "../rules/engine/by-hand";
import type { FighterChanges } from "../rules/engine/fighter-changes";
import { locationOf } from "../rules/fighter/body";
import { TOGGLED_KINDS } from "../rules/fighter/condition";
import { FATIGUE_KILLS, type Fighter } from "../rules/fighter/fighter";
import { conditionOf } from "../rules/fighter/state";
import type { Weapon } from "../rules/fighter/weapon";
import { asCorrection, asEvent } from "./concerns";
import { changeFighters } from "./write-back";

function changeByHand(
  draft: CommandDraft,
  uuid: string,
  change: (changes: FighterChanges, fighter: Fighter) => void,
  concern = asEvent,
): void {
  const actor = requireModel(uuid, FighterModel).parent;
  changeFighters(draft, [actor], change, { turn: currentTurnId(combatantOf(actor)), concern });
}

/** Ends a condition. The GM may end any; a player may only let go of what their fighter holds. */
export const dismissCommand = defineCommand(
  "d100.dismiss",
  { by: ownerOf("actor"), senderUndoes: true, input: { actor: v.string(), ref: v.string() } },
  (draft, { actor, ref }) => {
    changeByHand(
      draft,
      actor,
      (changes, fighter) => {
        const condition = conditionOf(fighter, ref) ?? refuse("d100.over");
        if (!mayLetGo(condition)) draft.requireGm();
        changes.endConditions(fighter, [condition]);
      },
      draft.sender.isGM ? asCorrection : asEvent,
    );
  },
);

/** Sets or ends one of the states that a token's HUD also offers to its owners. */
export const toggleStateCommand = defineCommand(
  "d100.toggleState",
  {
    by: ownerOf("actor"),
    senderUndoes: true,
    input: { actor: v.string(), kind: v.picklist(TOGGLED_KINDS), on: booleanInput },
  },
  (draft, { actor, ...wanted }) =>
    changeByHand(draft, actor, (changes, fighter) => toggleState(changes, fighter, wanted)),
);

export const setFatigueCommand = defineCommand(
  "d100.setFatigue",
  {
    by: ownerOf("actor"),
    senderUndoes: true,
    input: { actor: v.string(), value: wholeInput("BM.D100.Sheet.fatigue", 0, FATIGUE_KILLS) },
  },
  (draft, { actor, value }) =>
    changeByHand(
      draft,
      actor,
      (changes, fighter) => setFatigue(changes, fighter, value),
      asCorrection,
    ),
);

const carriedWeapon = ({ weapons }: Fighter, id: string): Weapon =>
  weapons.find((weapon) => weapon.id === id) ?? refuse("d100.weaponGone");

/** Sets a state that lasts a given time, or names a location, a weapon or another fighter. */
export const setStateCommand = defineCommand(
  "d100.setState",
  {
    by: "gm",
    input: {
      actor: v.string(),
      kind: v.custom<HandSetKind>(isHandSetKind),
      count: v.optional(wholeInput("BM.D100.States.number", 1, 999), 1),
      location: textInput,
      weapon: textInput,
      other: textInput,
      othersWeapon: textInput,
    },
  },
  (draft, { actor, kind, count, ...named }) => {
    changeByHand(draft, actor, (changes, fighter) => {
      const other = (): Fighter =>
        named.other && named.other !== actor ? changes.fighter(named.other) : refuse("noTarget");
      stateByHand(kind).set({
        changes,
        fighter,
        count,
        other,
        location: () => locationOf(fighter, named.location) ?? refuse("d100.locationGone"),
        weapon: () => carriedWeapon(fighter, named.weapon),
        othersWeapon: () => carriedWeapon(other(), named.othersWeapon),
      });
    });
  },
);
