/* The world as the rules see it: copies of fighters, the time and the settings. */
import { combatantOf, type CombatantModel } from "../../platform/combat/models";
import type { CommandDraft } from "../../platform/engine/commands/command-draft";
import { activeScene } from "../../platform/foundry/scenes";
import { findModel, modelsIn, requireModel } from "../../platform/models/lookup";
import type { World } from "../rules/engine/record";
import type { Condition, ConditionKind } from "../rules/fighter/condition";
import type { Fighter } from "../rules/fighter/fighter";
import { conditionOf, isDead } from "../rules/fighter/state";
import { herculeanTenth } from "../settings";
import { distanceBetween } from "./distance";
import { FighterModel } from "./fighter";

/** Tells the current turn from any other, in any combat. Empty outside a combat. */
export function currentTurnId(combatant: CombatantModel | null): string {
  return combatant ? `${combatant.combat.parent.id} ${combatant.combat.turnId}` : "";
}

/** The kind of the ledger entry that says that a fighter has taken its action of a turn. */
export const ACTED = "acted";

/** A fighter with its place in a combat, to read only. */
export function fighterInPlay(model: FighterModel, draft?: CommandDraft): Fighter {
  const fighter = model.asFighter(draft?.edit(model));
  const combatant = combatantOf(model.parent);
  if (!combatant) return fighter;
  const { actions, hasHadTurn, isCurrent, ledger, combat } = combatant;
  const hasRunOut = ({ kind, since }: Condition): boolean =>
    kind === "braced" && isCurrent && since !== currentTurnId(combatant);
  return {
    ...fighter,
    conditions: fighter.conditions.filter((condition) => !hasRunOut(condition)),
    actionPointsLeft: actions.left,
    hasHadTurn,
    hasActed: ledger.some(({ kind, turn }) => kind === ACTED && turn === combat.turnId),
  };
}

/** The others in the actor's combat, or with none, on its scene. Hidden ones are nobody's to choose. */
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
  /** To see the fighters as this command has already changed them. */
  draft?: CommandDraft;
}

export function worldOf({ seed, around, draft }: WorldSource): World {
  let bystanders: Fighter[] | undefined;
  return {
    seed,
    now: game.time.worldTime,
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
const TIES_THAT_BIND_BOTH: ConditionKind[] = ["lodged", "engaged", "close"];

/** What its bearer may end for nothing: a hold, or a tie whose other end is lost, as when that token is deleted. */
export function mayLetGo({ id, kind, other }: Condition): boolean {
  if (HOLDS.includes(kind)) return true;
  if (!TIES_THAT_BIND_BOTH.includes(kind)) return false;
  const otherFighter = findModel(other, FighterModel)?.asFighter();
  return !otherFighter || !conditionOf(otherFighter, id);
}
