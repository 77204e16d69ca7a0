import type { CommandDraft } from "../commands/command-draft";
import { actionsIn, type LedgerEntry, type Seat, type Turn } from "../core/cycle";
import { sum } from "../core/numbers";
import { activeScene, NO_SCENE, sceneInView } from "../foundry/scenes";
import { ActorModel, versioned } from "../models/base";
import type { Fields } from "../models/fields";
import { group, list, modelOf, number, text, whole, withFields } from "../models/fields";
import { modelIn, modelsIn } from "../models/lookup";
import { rulesetNamed } from "../models/rulesets";

/** Filled in as rulesets are registered. */
export const combatRulesById = new Map<string, CombatRules>();

export function combatRulesOf(ruleset: string): CombatRules {
  const rules = combatRulesById.get(rulesetNamed(ruleset).id);
  if (!rules) throw new Error(`${ruleset} has no combat rules.`);
  return rules;
}

export class CombatModel extends withFields(modelOf<Combat>(), {
  ...versioned,
  ruleset: text(),
  mode: text(),
  trail: list(group<Turn>({ id: text(), round: whole(), cycle: whole(1), combatant: text() })),
  /** The turns and rounds whose end has been played out. None is played again, unless its card is undone. */
  ended: list(group({ id: text() })),
}) {
  get rules(): CombatRules {
    return combatRulesOf(this.ruleset);
  }

  get round(): number {
    return this.parent.round;
  }

  get currentTurn(): Turn | null {
    const last = this.trail.at(-1);
    return last?.round === this.round ? last : null;
  }

  /** In initiative order. */
  get combatants(): CombatantModel[] {
    return modelsIn(this.parent.turns, CombatantModel);
  }

  /** The UUID of its scene. A combat need not be linked to one, but its tokens are. */
  get sceneUuid(): string {
    const scene =
      this.parent.scene ?? this.parent.turns.find((combatant) => combatant.token)?.token?.parent;
    return (scene ?? activeScene())?.uuid ?? NO_SCENE;
  }
}

/** What every combatant stores. A ruleset adds its own fields to this interface, by declaration merging. */
export interface RulesetCombatantData {
  version: number;
  unsaved: { reset: string[] } | null;
}

/** Filled in with each ruleset's `combatantFields` before Foundry builds the schema. */
export const rulesetCombatantFields = { ...versioned } as Fields<RulesetCombatantData>;

export class CombatantModel extends withFields(
  withFields(modelOf<Combatant>(), rulesetCombatantFields),
  {
    tiebreak: number(),
    ledger: list(
      group<LedgerEntry>({
        id: text(),
        round: whole(),
        turn: text(),
        kind: text(),
        actions: whole(0, -99, 99),
      }),
    ),
  },
) {
  get combat(): CombatModel {
    const combat = modelIn(this.parent.parent, CombatModel);
    if (!combat) throw new Error(`${this.parent.uuid} is in no combat.`);
    return combat;
  }

  /** Null once its actor is deleted, or if that is of another ruleset. */
  get actor(): Actor | null {
    const { actor } = this.parent;
    return actor && actor.type in rulesetNamed(this.combat.ruleset).actors ? actor : null;
  }

  get isOut(): boolean {
    return this.parent.defeated || (modelIn(this.actor, ActorModel)?.isOut ?? true);
  }

  get isCurrent(): boolean {
    return this.combat.currentTurn?.combatant === this.parent.id;
  }

  get seat(): Seat {
    const actions = this.actor ? this.combat.rules.actions(this) : 0;
    return { id: this.parent.id ?? "", out: this.isOut, actions, ledger: this.ledger };
  }

  get actions(): { left: number; total: number } {
    return actionsIn(this.combat.round, this.seat);
  }

  /** Actions that were gained cannot be taken back once spent. */
  allowsUndo({ ledger }: this["_source"]): boolean {
    const isKept = (entry: LedgerEntry): boolean => ledger.some(({ id }) => id === entry.id);
    const gainsLost = this.ledger.filter((entry) => entry.actions > 0 && !isKept(entry));
    return gainsLost.every(({ round }) => {
      const entries = ledger.filter((entry) => entry.round === round);
      return this.seat.actions + sum(entries.map((entry) => entry.actions)) >= 0;
    });
  }

  /** How many entries of this kind it has in the current round. */
  count(kind: string): number {
    return this.ledger.filter((entry) => entry.kind === kind && entry.round === this.combat.round)
      .length;
  }
}

function standsFor({ actorId, tokenId, token }: Combatant, actor: Actor): boolean {
  return actor.token
    ? tokenId === actor.token.id && token?.parent === actor.token.parent
    : actorId === actor.id && token?.actorLink !== false;
}

/** The actor's place in a running combat; in the active one, if it is in several. */
export function combatantOf(actor: Actor): CombatantModel | null {
  const running = game.combats
    .filter((combat) => combat.round > 0)
    .sort((a, b) => Number(b.active) - Number(a.active));
  const places = running.flatMap((combat) =>
    combat.combatants.filter((combatant) => standsFor(combatant, actor)),
  );
  const found = modelsIn(places, CombatantModel).filter((combatant) => combatant.actor);
  // A linked actor may have two tokens in one combat.
  return (
    found.find(({ isCurrent, combat }) => isCurrent && combat === found[0]?.combat) ??
    found[0] ??
    null
  );
}

export function combatsInView(): Combat[] {
  return game.combats.filter(({ scene }) => !scene || scene === sceneInView());
}

type CombatEvent<Args extends unknown[]> = (
  draft: CommandDraft,
  ...args: Args
) => void | Promise<void>;

/** How a ruleset runs a combat. The platform owns the turn cycle, and calls each event at most once. */
export interface CombatRules {
  /** The kinds of combat to choose from before it starts, labelled by `BM.Mode.<mode>`. The first is the default. */
  modes: readonly string[];
  /** Where a combatant stands in the order. `tiebreak` decides between equal values, highest first. */
  initiative(draft: CommandDraft, combatant: CombatantModel): Initiative | Promise<Initiative>;
  /** Actions at the start of a round. */
  actions(combatant: CombatantModel): number;
  onTurnEnd?: CombatEvent<[combatant: CombatantModel]>;
  /** Also called for the round in which a combat ends. */
  onRoundEnd?: CombatEvent<[combat: CombatModel]>;
  onRoundStart?: CombatEvent<[combat: CombatModel]>;
  /** These actors are out of the combat with this id: the GM is `ending` it, or deleted it, or removed them. */
  onLeave: CombatEvent<[combatId: string, actors: Actor[], ending: boolean]>;
  /** Partials, with their data for `game.user`: one in each row, one under the rows even with no combat. */
  rowPartial: string;
  /** With `listsStatuses`, the row says in its own words what the platform would show as statuses. */
  row(combatant: CombatantModel): object;
  panelPartial?: string;
  panel?(combat: CombatModel | null): object;
}

export interface Initiative {
  value: number;
  tiebreak: number;
}
