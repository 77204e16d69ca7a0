/* The world as the rules see it: copies of fighters, the time and the settings. */
import { combatantOf, type CombatantModel } from "../../platform/combat/models";
import { turnId } from "../../platform/combat/rules/cycle";
import type { Draft } from "../../platform/engine/transactions/draft";
import { activeScene } from "../../platform/foundry/scenes";
import { findModel, itemsOf, modelsIn, requireModel } from "../../platform/models/lookup";
import type { World } from "../rules/engine/record";
import type { Condition, ConditionKind } from "../rules/fighter/condition";
import type { Fighter } from "../rules/fighter/fighter";
import { isDead } from "../rules/fighter/state";
import { herculeanTenth } from "../settings";
import { distanceBetween } from "./distance";
import { FighterModel } from "./fighter";
import { WeaponModel } from "./items";

/** An id for the current turn, unique across combats. Empty outside a combat. */
export function currentTurnId(combatant: CombatantModel | null): string {
  return combatant ? `${combatant.combat.parent.id} ${combatant.combat.turnId}` : "";
}

/** Whether a turn of this combatant's has begun after the turn `since`. One that its combat does not recall is long past. */
function hasHadTurnSince({ combat, parent }: CombatantModel, since: string): boolean {
  const turns = [...combat.pastRounds, combat].flatMap(({ round, cycles }) =>
    cycles.flat().map((taker, index, takers) => ({
      taker,
      id: `${combat.parent.id} ${turnId({ round, cycles: [takers.slice(0, index + 1)] })}`,
    })),
  );
  const later = turns.slice(turns.findIndex(({ id }) => id === since) + 1);
  return later.some(({ taker }) => taker === parent.id);
}

/** The kind of the ledger entry that says that a fighter has taken its action of a turn. */
export const ACTED = "acted";

function asDrafted(model: FighterModel, draft: Draft): Fighter {
  const weapons = itemsOf(model.parent, WeaponModel).map((weapon) => ({
    ...weapon.asWeapon(),
    ...draft.edit(weapon),
  }));
  return { ...model.asFighter(draft.edit(model)), weapons };
}

/** A fighter with its place in a combat, to read only. */
export function fighterInPlay(model: FighterModel, draft?: Draft): Fighter {
  const fighter = draft ? asDrafted(model, draft) : model.asFighter();
  const combatant = combatantOf(model.parent);
  if (!combatant) return fighter;
  const { actions, hasHadTurn, ledger, combat } = combatant;
  const hasRunOut = ({ kind, since }: Condition): boolean =>
    kind === "braced" && hasHadTurnSince(combatant, since);
  return {
    ...fighter,
    conditions: fighter.conditions.filter((condition) => !hasRunOut(condition)),
    actionPointsLeft: actions.left,
    hasHadTurn,
    hasActed: ledger.some(({ kind, turn }) => kind === ACTED && turn === combat.turnId),
  };
}

/**
 * The other fighters in the actor's combat, or else on its scene. Hidden ones are left out, so that nobody can pick
 * them.
 */
function bystandersOf(uuid: string): Fighter[] {
  const actor = requireModel(uuid, FighterModel).parent;
  const scene = actor.token?.parent ?? activeScene();
  const present = combatantOf(actor)?.combat.parent.turns ?? scene?.tokens.contents ?? [];
  const actors = new Set(present.map((each) => (each.hidden ? null : each.actor)));
  return modelsIn(actors, FighterModel)
    .map((model) => model.asFighter())
    .filter((fighter) => !isDead(fighter));
}

interface WorldSource {
  /** The id of the card or command. */
  seed: string;
  /** The UUID of the actor whom bystanders stand around. */
  around?: string;
  /** Pass a command's draft to see the fighters as that command has already changed them. */
  draft?: Draft | undefined;
  /** The world time, if the command moves the clock. */
  now?: number | undefined;
}

export function worldOf({ seed, around, draft, now = game.time.worldTime }: WorldSource): World {
  let bystanders: Fighter[] | undefined;
  return {
    seed,
    now,
    herculeanIsTenth: herculeanTenth.get(),
    distance: distanceBetween,
    bystanders() {
      bystanders ??= around ? bystandersOf(around) : [];
      return bystanders;
    },
    fighter(id) {
      const model = findModel(id, FighterModel);
      return model && structuredClone(fighterInPlay(model, draft));
    },
  };
}

const HOLDS: ConditionKind[] = ["entangling", "gripping", "pinning"];

/** Whether a bearer may end a condition for free, as it may a hold of its own. */
export const mayLetGo = ({ kind }: Condition): boolean => HOLDS.includes(kind);
