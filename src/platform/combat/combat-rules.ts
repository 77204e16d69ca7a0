import type { CommandDraft } from "../commands/command-draft";
import type { CombatantModel, CombatModel } from "./models";

type Event<Args extends unknown[]> = (draft: CommandDraft, ...args: Args) => void | Promise<void>;

/** How a ruleset runs a combat. The platform owns the turn cycle, and calls each event at most once. */
export interface CombatRules {
  /** The kinds of combat to choose from before it starts, labelled by `BM.Mode.<mode>`. The first is the default. */
  modes: readonly string[];
  /** Where a combatant stands in the order. `tiebreak` decides between equal values, highest first. */
  initiative(draft: CommandDraft, combatant: CombatantModel): Initiative | Promise<Initiative>;
  /** Actions at the start of a round. */
  actions(combatant: CombatantModel): number;
  onTurnEnd?: Event<[combatant: CombatantModel]>;
  /** Also called for the round in which a combat ends. */
  onRoundEnd?: Event<[combat: CombatModel]>;
  onRoundStart?: Event<[combat: CombatModel]>;
  /** These actors are out of the combat with this id: the GM is `ending` it, or deleted it, or removed them. */
  onLeave: Event<[combatId: string, actors: Actor[], ending: boolean]>;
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
