import type { CardModel } from "../cards/card-model";
import type { CommandDraft } from "../engine/commands/command-draft";
import { rulesetNamed } from "../models/rulesets";
import {
  actionCounters,
  type Band,
  type CombatantModel,
  type CombatModel,
  type CountActions,
} from "./models";
import type { Initiative } from "./rules/cycle";

/** What the end of a round bears on. It holds no combat, as that may have been deleted. */
export interface Battlefield {
  /** A scene's UUID, or `NO_SCENE`. */
  scene: string;
  actors: Actor[];
}

export interface Departure {
  combatId: string;
  actors: Actor[];
  /** The UUIDs of those whose rows players could not see, even if their tokens are in view. */
  unseen: string[];
  /** Whether a combat that had started is over, rather than going on without them. */
  endsCombat: boolean;
}

type CombatEvent<Subject> = (draft: CommandDraft, subject: Subject) => void | Promise<void>;

/** The names of the partials with which a ruleset fills a row. */
export interface RowPartials {
  /** A button beside the name, for the row's owner. It is given the platform's view of the row. */
  tool: string;
  /** The line under the name: numbers and conditions. */
  summary: string;
  /** What the row's owner can do, across the whole row. Its `row` is the platform's view. */
  actions: string;
}

/** For a ruleset whose actors form bands. */
export interface BandRules {
  partials: RowPartials;
  /** The data of the partials. `members` are those that `game.user` may see. */
  row(members: Band): object | null;
  health(member: CombatantModel): { value: number; max: number };
}

/** The platform owns the turn cycle, and plays no event again once it has done something. */
export interface CombatEvents {
  onModeChange?: (draft: CommandDraft, combat: CombatModel) => void;
  initiative(draft: CommandDraft, combatant: CombatantModel): Initiative | Promise<Initiative>;
  onStart?: CombatEvent<Battlefield>;
  onTurnEnd?: CombatEvent<CombatantModel>;
  /** Also called for the round in which a combat ends. */
  onRoundEnd?: CombatEvent<Battlefield>;
  onRoundStart?: CombatEvent<Battlefield>;
  onLeave: CombatEvent<Departure>;
  /** Called last, even for a combat that never started, with the UUID of its scene or `NO_SCENE`. */
  onEnd?: CombatEvent<string>;
}

/** What the platform has already worked out for a row. */
export interface RowState {
  isInBand: boolean;
  actions: CombatantModel["actions"];
}

/** What a ruleset adds to the tracker's rows. */
export interface RowRules {
  partials: RowPartials;
  /**
   * The data of the partials, or null for an actor that does not fight. With `listsStatuses`, it says in its own words
   * what the platform would show as statuses.
   */
  row(combatant: CombatantModel, state: RowState): object | null;
  bands?: BandRules;
}

/** How a ruleset runs a combat. */
export interface CombatRules {
  /** The kinds of combat to choose from, labelled by `BM.Mode.<mode>`. The first is the default. */
  modes: readonly string[];
  events: CombatEvents;
  actionsPerRound: CountActions;
  /** How a combatant's actions come about, when that is not plain. */
  explainActions?: (combatant: CombatantModel) => string;
  /** Whether a card has yet to be answered or applied. The GM is warned of it before the combat ends. */
  isWaiting(card: CardModel): boolean;
  /** Whether the one who acts on a card could still change their roll. The turn does not pass by itself meanwhile. */
  offersSecondChance(card: CardModel): boolean;
  rows: RowRules;
  /** Whether the GM may mark combatants as surprised, which takes away their actions in the first round. */
  marksSurprise?: boolean;
  /** A partial under the rows, even with no combat, and its data for `game.user`. */
  panelPartial?: string;
  panel?(combat: CombatModel | null): object;
}

const rulesByRuleset = new Map<string, CombatRules>();

export function registerCombatRules(ruleset: string, rules: CombatRules): void {
  rulesByRuleset.set(ruleset, rules);
  actionCounters.set(ruleset, rules.actionsPerRound);
}

export function rulesOf({ ruleset }: { ruleset: string }): CombatRules {
  const rules = rulesByRuleset.get(rulesetNamed(ruleset).id);
  if (!rules) throw new Error(`${ruleset} has no combat rules.`);
  return rules;
}

export const eventsOf = (combat: { ruleset: string }): CombatEvents => rulesOf(combat).events;
