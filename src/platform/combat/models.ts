import { hidesSide, usualSide } from "../actors/sides";
import { SIDES, type Side } from "../core/sides";
import { sum } from "../core/numbers";
import { refuse } from "../core/refusal";
import type { CommandDraft } from "../engine/commands/command-draft";
import { activeScene, NO_SCENE, sceneInView } from "../foundry/scenes";
import { ActorModel, versioned } from "../models/base";
import { originalIdOf } from "../models/copies";
import {
  boolean,
  choice,
  group,
  list,
  modelOf,
  number,
  text,
  whole,
  withFields,
  type Fields,
} from "../models/fields";
import { modelIn, modelsIn } from "../models/lookup";
import { rulesetNamed } from "../models/rulesets";
import { isUnseen, standsFor } from "../secrecy/knowledge";
import {
  actionsIn,
  turnId,
  whoseTurn,
  type Contender,
  type LedgerEntry,
  type Progress,
  type RoundTurns,
} from "./rules/cycle";

/** Counts a combatant's actions in a round. With a draft, it reads the actor as that command has left it so far. */
export type CountActions = (combatant: CombatantModel, draft?: CommandDraft) => number;

export type Band = [CombatantModel, ...CombatantModel[]];

/** By ruleset, filled in as they are registered. */
export const actionCounters = new Map<string, CountActions>();

const roundTurns: Fields<RoundTurns> = { round: whole(), cycles: list(list(text())) };

/** A combat's data. `round` and `cycles` alone say whose turn it is: Foundry's own `round` and `turn` mirror them. */
export class CombatModel extends withFields(modelOf<Combat>(), {
  ...versioned,
  ruleset: text(),
  mode: text(),
  /** What the combat will decide, in the GM's words, which everyone reads. */
  stake: text(),
  ...roundTurns,
  pastRounds: list(group(roundTurns)),
  /** The rounds whose end did something. None is played again, unless its card is undone. */
  endedRounds: list(group({ id: text(), round: whole() })),
  /** The id of the scene that was active when the turn last moved. */
  lastActiveScene: text(),
}) {
  get isStarted(): boolean {
    return this.round > 0;
  }

  get progress(): Progress {
    const { round, cycles, pastRounds } = this;
    return { round, cycles, pastRounds };
  }

  get turnId(): string {
    return turnId(this);
  }

  get current(): CombatantModel | null {
    return modelIn(this.parent.combatants.get(whoseTurn(this) ?? ""), CombatantModel);
  }

  get isRoundEndPlayed(): boolean {
    return this.endedRounds.some(({ round }) => round === this.round);
  }

  /** Whether the table has gone to another scene since the turn last moved. */
  get isLeftBehind(): boolean {
    const { scene } = this.parent;
    const active = activeScene();
    if (!scene || !active) return false;
    return active !== scene && active.id !== this.lastActiveScene;
  }

  get actors(): Actor[] {
    return [...new Set(this.combatants.flatMap(({ actor }) => actor ?? []))];
  }

  /** In initiative order. */
  get combatants(): CombatantModel[] {
    return modelsIn(this.parent.turns, CombatantModel);
  }

  /** The combatants, grouped by the turn that they share, in initiative order. Most bands are of one. */
  get bands(): Band[] {
    const bands = new Map<string, Band>();
    for (const combatant of this.combatants) {
      const { bandId } = combatant;
      const band = bands.get(bandId);
      if (band) band.push(combatant);
      else bands.set(bandId, [combatant]);
    }
    return [...bands.values()];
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
    /** The band that the GM has put the combatant in. While empty, it is with the other tokens or copies of its actor. */
    band: text(),
    /** The side that the GM has put the combatant on. While empty, it takes its actor's usual one. */
    chosenSide: choice<Side | "">(["", ...SIDES]),
    surprised: boolean(),
    /** Whom the combatant has attacked, oldest first. Entries are only added, so that any attack can be undone. */
    aims: list(group({ id: text(), round: whole(), targets: list(text()) })),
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

  /** The combatant's actor; null once that is deleted, or if it is of another ruleset. */
  get actor(): Actor | null {
    const { actor } = this.parent;
    return actor && actor.type in rulesetNamed(this.combat.ruleset).actors ? actor : null;
  }

  get isOut(): boolean {
    return this.parent.defeated || (modelIn(this.actor, ActorModel)?.isOut ?? true);
  }

  get side(): Side {
    const { actor, chosenSide, parent } = this;
    return chosenSide || (actor ? usualSide(actor, parent.token) : "neutral");
  }

  /** The combatant's side as `game.user` knows it: a secret one passes for neutral. */
  get knownSide(): Side {
    return this.actor && hidesSide(this.actor, this.parent.token) ? "neutral" : this.side;
  }

  get formsBands(): boolean {
    return modelIn(this.actor, ActorModel)?.formsBands ?? false;
  }

  get bandId(): string {
    const { actor, formsBands, band, parent } = this;
    if (!actor || !formsBands) return parent.id ?? "";
    // Two tokens of a linked actor are one and the same, not a band.
    const isOneOfMany = actor.token !== null || originalIdOf(actor) !== actor.id;
    return band || (isOneOfMany ? originalIdOf(actor) : (parent.id ?? ""));
  }

  /** All who share this combatant's turn, itself included. */
  get bandMembers(): CombatantModel[] {
    const { bandId } = this;
    return this.combat.combatants.filter((combatant) => combatant.bandId === bandId);
  }

  get isCurrent(): boolean {
    return this.combat.current?.bandId === this.bandId;
  }

  /** The ids of the ledger entries for the actions that it has spent during the current turn, reactions aside. */
  get spentThisTurn(): string[] {
    const { turnId: now } = this.combat;
    const spent = this.ledger.filter(({ kind, turn }) => kind === "action" && turn === now);
    return spent.map(({ id }) => id);
  }

  /** Whether the combatant's turn has come this round. */
  get hasHadTurn(): boolean {
    return this.combat.cycles.flat().includes(this.parent.id ?? "");
  }

  /** The combatant as the turn cycle sees it. */
  asContender(draft?: CommandDraft): Contender {
    const countActions = actionCounters.get(rulesetNamed(this.combat.ruleset).id);
    const actionsPerRound = this.actor && countActions ? countActions(this, draft) : 0;
    return {
      id: this.parent.id ?? "",
      band: this.bandId,
      isOut: this.isOut,
      isSurprised: this.surprised,
      actionsPerRound,
      ledger: this.ledger,
    };
  }

  get actions(): { left: number; total: number } {
    return actionsIn(this.combat.round, this.asContender());
  }

  /** Actions that were gained cannot be taken back once spent. */
  checkUndo({ ledger }: this["_source"]): void {
    const isKept = (entry: LedgerEntry): boolean => ledger.some(({ id }) => id === entry.id);
    const gainsLost = this.ledger.filter((entry) => entry.actions > 0 && !isKept(entry));
    for (const { round } of gainsLost) {
      const entries = ledger.filter((entry) => entry.round === round);
      const left = this.asContender().actionsPerRound + sum(entries.map((entry) => entry.actions));
      if (left < 0) refuse("undoUsedSince");
    }
  }

  /** How many ledger entries of this kind the combatant has in the current round. */
  count(kind: string): number {
    return this.ledger.filter((entry) => entry.kind === kind && entry.round === this.combat.round)
      .length;
  }
}

/** The actor's place in a running combat; in the active one, if it is in several. Only unlinked tokens stay in one that is left behind. */
export function combatantOf(actor: Actor): CombatantModel | null {
  const running = modelsIn(game.combats, CombatModel)
    .filter((combat) => combat.isStarted && (actor.token !== null || !combat.isLeftBehind))
    .map((combat) => combat.parent)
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

/** The members of a band who act now. Members that players cannot see lie in wait, unless all are unseen. */
export function activeMembers(band: readonly CombatantModel[]): CombatantModel[] {
  const standing = band.filter(({ isOut }) => !isOut);
  const seen = standing.filter(({ parent }) => !isUnseen(parent));
  return seen.length > 0 ? seen : standing;
}

/** Whether an actor has a row in any combat, even one that is yet to start or is left behind. */
export const isInAnyCombat = (actor: Actor): boolean =>
  game.combats.some(({ combatants }) => combatants.some((each) => standsFor(each, actor)));

export function combatsInView(): Combat[] {
  return game.combats.filter(({ scene }) => !scene || scene === sceneInView());
}
