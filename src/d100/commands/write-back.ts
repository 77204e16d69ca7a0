/* Writes the fighters that the rules have changed back to their documents. */
import { isInAnyCombat } from "../../platform/combat/models";
import { isSame } from "../../platform/core/data";
import { phrase } from "../../platform/core/refusal";
import type { CommandDraft } from "../../platform/engine/commands/command-draft";
import { dataOf } from "../../platform/foundry/adapter";
import { itemsOf, modelsIn, requireModel } from "../../platform/models/lookup";
import { FighterModel } from "../models/fighter";
import { ArmourModel, WeaponModel } from "../models/items";
import { worldOf } from "../models/world";
import { timeTurnsByTheClock } from "../rules/engine/clock";
import { FighterChanges } from "../rules/engine/fighter-changes";
import { linesIn } from "../rules/engine/log";
import type { Fighter } from "../rules/fighter/fighter";
import { writeCondition } from "../rules/fighter/stored-condition";
import type { Weapon } from "../rules/fighter/weapon";
import { asCorrection, type ConcernOf } from "./concerns";

const weaponModel = (actor: string, id: string): WeaponModel =>
  requireModel(`${actor}.Item.${id}`, WeaponModel);

function writeWeapon(draft: CommandDraft, holder: Actor, weapon: Weapon): void {
  const { id, takenFrom, hand, wear, style, wards, warding } = weapon;
  if (!takenFrom) {
    Object.assign(draft.edit(weaponModel(holder.uuid, id)), { hand, wear, wards, warding });
    return;
  }
  const original = weaponModel(takenFrom.fighter, takenFrom.weapon);
  const system = { ...original._source, hand, wear, style, wards, warding };
  draft.delete(original.parent);
  const taken = draft.create("Item", { ...dataOf(original.parent), system }, holder, id);
  draft.transfer({ from: [original.parent.uuid], to: [taken] });
}

export function writeFighters(draft: CommandDraft, changes: FighterChanges): void {
  for (const fighter of changes.fighters.values()) {
    const model = requireModel(fighter.id, FighterModel);
    if (!isInAnyCombat(model.parent)) timeTurnsByTheClock(fighter, changes.world.now);
    const stored = draft.edit(model);
    stored.fatigue = fighter.fatigue;
    stored.bledLevels = fighter.bledLevels;
    stored.restCounts = fighter.restCounts;
    stored.locations = fighter.locations;
    stored.conditions = fighter.conditions.map(writeCondition);
    for (const weapon of fighter.weapons) writeWeapon(draft, model.parent, weapon);
    for (const armour of itemsOf(model.parent, ArmourModel)) {
      const changed = fighter.armours.find(({ id }) => id === armour.parent.id);
      if (changed) draft.edit(armour).lost = changed.lost;
    }
  }
}

/** Like `writeFighters`, but skips unchanged fighters, since editing one would make this step's undo depend on it. */
export function writeChangedFighters(draft: CommandDraft, changes: FighterChanges): void {
  for (const [id, fighter] of changes.fighters) {
    if (isSame(fighter, changes.world.fighter(id))) changes.fighters.delete(id);
  }
  writeFighters(draft, changes);
}

interface ChangeOptions {
  /** The id of the turn in progress. */
  turn?: string;
  /** The world time, if the command moves the clock. */
  now?: number;
  /** Who reads what happens to an actor. By default it is a correction, for the GM and its players. */
  concern?: ConcernOf;
  /** Leaves a lapsed condition stored on a fighter that is otherwise unchanged: a write would post a card with no line. */
  onlyChanged?: boolean;
}

/** Changes fighters outside any action, and says on the command's notice what happened. */
export function changeFighters(
  draft: CommandDraft,
  actors: (Actor | null)[],
  change: (changes: FighterChanges, fighter: Fighter) => void,
  { turn = "", now, onlyChanged, concern = asCorrection }: ChangeOptions = {},
): void {
  const changes = new FighterChanges(worldOf({ seed: draft.newId(), draft, now }), turn);
  for (const { parent: actor } of modelsIn(new Set(actors), FighterModel)) {
    const loggedBefore = changes.entries.length;
    change(changes, changes.fighter(actor.uuid));
    for (const line of linesIn(changes.entries.slice(loggedBefore))) {
      draft.notice(line.phrase, concern(actor, line.phrase));
      if (line.detail)
        draft.notice(phrase("BM.D100.Line.timeLeft", { left: line.detail }), {
          about: [actor],
          tells: "numbers",
        });
    }
  }
  changes.disengageTheFallen();
  if (onlyChanged) writeChangedFighters(draft, changes);
  else writeFighters(draft, changes);
}
