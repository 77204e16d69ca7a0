/* What the leader does when Foundry or a module changes a combat. */
import * as v from "valibot";
import { numberTokens } from "../actors/numbering";
import { isSame } from "../core/data";
import { defineCommand } from "../engine/commands/command";
import { enqueue, isLeader, leadership, leasedStore } from "../engine/relay/leader";
import { isCommandWrite } from "../engine/store/document-writes";
import type { Write } from "../engine/transactions/store";
import { hooks, sourceOf } from "../foundry/adapter";
import { originalIdOf } from "../models/copies";
import { findModel, modelIn, modelsIn } from "../models/lookup";
import { isUnseen } from "../secrecy/knowledge";
import { hasLostToken } from "../secrecy/whereabouts";
import { redraw } from "../ui/redraw";
import { closingOf, endDeleted, leave } from "./ending";
import { join } from "./initiative";
import { CombatantModel, CombatModel } from "./models";
import {
  begin,
  foundryTurn,
  moveToNextTurn,
  orderOf,
  playRoundChange,
  playTurnEnd,
  storeProgress,
} from "./moves";
import { isTurnAbandoned, jumpedTo, turnsHandedOver, whoseTurn } from "./rules/cycle";

/** Foundry's `round` and `turn` as stored: it shifts the prepared ones when `turn` is past the last row. */
function storedTurn(combat: CombatModel): { round: number; turn: number | null } {
  const { round, turn } = sourceOf(combat.parent);
  return { round: Number(round), turn: typeof turn === "number" ? turn : null };
}

/** Goes where a module has sent the combat. Going forward plays the ends that Next would have. */
export const followModule = defineCommand(
  "followModule",
  { by: "gm", input: { combat: v.string(), round: v.number(), combatant: v.nullable(v.string()) } },
  async (draft, { combat: uuid, round, combatant }) => {
    const combat = findModel(uuid, CombatModel);
    if (!combat) return;
    if (!combat.isStarted && round > 0)
      return begin(draft, combat, round, ({ parent }) => parent.initiative !== null);
    const progress = jumpedTo(combat.progress, orderOf(combat), round, combatant);
    const isLaterRound = round > combat.round;
    const isLaterTurn =
      round === combat.round && progress.cycles.flat().length > combat.cycles.flat().length;
    if (isLaterRound || isLaterTurn) await playTurnEnd(draft, combat);
    if (isLaterRound) await playRoundChange(draft, combat);
    storeProgress(draft, combat, progress);
  },
);

const mustMoveOn = (combat: CombatModel): boolean =>
  combat.current === null &&
  combat.combatants.length > 0 &&
  isTurnAbandoned(combat.progress, orderOf(combat));

/** After a change of combatants: moves on if the current one has gone, and points Foundry's `turn` at the right row. */
export const realignTurn = defineCommand(
  "realignTurn",
  { by: "gm", input: { combat: v.string() } },
  (draft, input) => {
    const combat = findModel(input.combat, CombatModel);
    if (!combat) return;
    if (mustMoveOn(combat)) return moveToNextTurn(draft, combat);
    storeProgress(draft, combat, combat.progress);
  },
);

/** A band keeps its turns when the member who held them leaves. */
export const handOverTurns = defineCommand(
  "handOverTurns",
  { by: "gm", input: { combat: v.string(), heirs: v.record(v.string(), v.string()) } },
  (draft, { combat: uuid, heirs }) => {
    const combat = findModel(uuid, CombatModel);
    if (combat) storeProgress(draft, combat, turnsHandedOver(combat.progress, heirs));
  },
);

function follow(combat: CombatModel): Promise<unknown> {
  const { round, turn } = storedTurn(combat);
  const combatant = turn === null ? null : (combat.parent.turns[turn]?.id ?? null);
  const isThere = round === combat.round && combatant === whoseTurn(combat);
  return isThere
    ? Promise.resolve()
    : followModule({ combat: combat.parent.uuid, round, combatant });
}

async function realign({ parent }: CombatModel): Promise<void> {
  // Between two writes of one command, the turn and the order may disagree for a moment.
  await leadership.idle();
  const combat = findModel(parent.uuid, CombatModel);
  if (!combat || !isLeader()) return;
  const isAligned = isSame(storedTurn(combat), foundryTurn(combat.progress, combat.parent.turns));
  if (!isAligned || mustMoveOn(combat)) await realignTurn({ combat: combat.parent.uuid });
}

async function giveInitiative({ isStarted, parent }: CombatModel): Promise<void> {
  if (isStarted && parent.turns.some(({ initiative }) => initiative === null))
    await join({ combat: parent.uuid });
}

const numberCombatants = ({ combatants }: Combat): Promise<void> =>
  numberTokens(combatants.contents.flatMap(({ token }) => token ?? []));

function isStranded(combat: Combat): boolean {
  const { scene } = sourceOf(combat);
  return typeof scene === "string" && !game.scenes.has(scene);
}

/** No tracker shows a combat whose scene is deleted, so it could never end. It goes on with no scene. */
function freeStrandedCombats(): Promise<unknown> {
  return enqueue(() => {
    const stranded = game.combats.filter(isStranded);
    const writes = stranded.map(({ uuid }): Write => ({
      op: "update",
      uuid,
      update: { scene: null },
    }));
    return leasedStore.write(writes, { more: false });
  });
}

/** Whether a player has added a row that has no initiative. One that a GM has cleared or undone stays as they left it. */
const hasPlayersNewcomer = ({ parent }: CombatModel): boolean =>
  parent.turns.some(
    ({ initiative, uuid }) => initiative === null && !leasedStore.lastWriter(uuid).isGM,
  );

/** Catches up on what happened with no GM there to see it. */
export async function reconcileCombats(): Promise<void> {
  await freeStrandedCombats();
  for (const combat of modelsIn(game.combats, CombatModel)) {
    if (storedTurn(combat).round !== combat.round) await follow(combat);
    await Promise.all([hasPlayersNewcomer(combat) && giveInitiative(combat), realign(combat)]);
  }
}

/** What one write did to a combat's combatants. Foundry calls a hook for each, and they get one answer. */
interface RosterChange {
  hasNewcomers: boolean;
  removed: Set<Actor>;
  /** The UUIDs of those of them whose rows players could not see. */
  unseen: string[];
  /** The band of each combatant who has left, by its id. */
  bandsLeft: Map<string, string>;
}

function heirsIn({ combatants }: CombatModel, { bandsLeft }: RosterChange): Record<string, string> {
  const heirs = [...bandsLeft].flatMap(([id, band]) => {
    const heir = combatants.find(({ bandId }) => bandId === band)?.parent.id;
    return heir ? [[id, heir] as const] : [];
  });
  return Object.fromEntries(heirs);
}

const rosterChanges = new Map<Combat, RosterChange>();

async function answerRosterChange(document: Combat, change: RosterChange): Promise<void> {
  const combat = findModel(document.uuid, CombatModel);
  if (!combat || !isLeader()) return;
  const { ruleset, actors: staying } = combat;
  const actors = [...change.removed].filter((actor) => !staying.includes(actor));
  const heirs = heirsIn(combat, change);
  if (combat.isStarted && Object.keys(heirs).length > 0)
    await handOverTurns({ combat: document.uuid, heirs });
  await Promise.all([
    change.hasNewcomers && numberCombatants(document),
    actors.length > 0 &&
      leave({
        ruleset,
        combatId: document.id ?? "",
        actors: actors.map(({ uuid }) => uuid),
        unseen: change.unseen,
      }),
    change.hasNewcomers && giveInitiative(combat),
    realign(combat),
  ]);
}

function rosterChangeOf(combat: Combat): RosterChange {
  const known = rosterChanges.get(combat);
  if (known) return known;
  const change: RosterChange = {
    hasNewcomers: false,
    removed: new Set<Actor>(),
    unseen: [],
    bandsLeft: new Map(),
  };
  rosterChanges.set(combat, change);
  queueMicrotask(() => {
    rosterChanges.delete(combat);
    void answerRosterChange(combat, change);
  });
  return change;
}

/** Names settle ties of initiative. A row takes its name from its token or its actor, whose changes sort no combat. */
function watchNames(): void {
  function sortAgain(): void {
    for (const combat of modelsIn(game.combats, CombatModel)) {
      const earlier = combat.parent.turns.map(({ id }) => id);
      const order = combat.parent.setupTurns().map(({ id }) => id);
      if (isSame(earlier, order)) continue;
      redraw();
      if (isLeader()) void realign(combat);
    }
  }
  // Rows may arrive ahead of their copies or their tokens.
  for (const hook of ["createActor", "createToken", "deleteActor", "deleteToken", "deleteScene"])
    hooks().on(hook, sortAgain);
  for (const hook of ["updateToken", "updateActor"])
    hooks().on(hook, (_document: unknown, changes: object) => {
      if ("name" in changes) sortAgain();
    });
}

export function watchCombats(): void {
  watchNames();
  Hooks.on("createCombat", (document) => {
    if (!isLeader()) return;
    void numberCombatants(document);
    // Undo may bring a combat back with fewer rows than it had.
    const combat = modelIn(document, CombatModel);
    if (combat?.isStarted) void realign(combat);
  });
  Hooks.on("createCombatant", ({ parent }) => {
    if (parent) rosterChangeOf(parent).hasNewcomers = true;
  });
  Hooks.on("updateCombatant", ({ parent }) => {
    if (parent) rosterChangeOf(parent);
  });
  Hooks.on("deleteCombatant", (combatant, options) => {
    const { id, parent, actor, actorId } = combatant;
    if (!parent) return;
    const { removed, unseen, bandsLeft } = rosterChangeOf(parent);
    const model = modelIn(combatant, CombatantModel);
    // The combatant's actor may have gone with its token.
    const band = model?.band || (actor ? originalIdOf(actor) : actorId);
    if (id && band) bandsLeft.set(id, band);
    if (!actor || isCommandWrite(options)) return;
    removed.add(actor);
    // With its token gone, a row cannot tell, but its actor remembers.
    if (isUnseen(hasLostToken(combatant) ? actor : combatant)) unseen.push(actor.uuid);
  });
  Hooks.on("updateCombat", (document, changes, options) => {
    const combat = modelIn(document, CombatModel);
    if (!combat || !isLeader() || !("round" in changes || "turn" in changes)) return;
    // The combatants may have changed while a command's write was on its way.
    void (isCommandWrite(options) ? realign(combat) : follow(combat));
  });
  Hooks.on("deleteScene", () => {
    if (isLeader()) void freeStrandedCombats();
  });
  Hooks.on("deleteCombat", (document, options) => {
    const combat = modelIn(document, CombatModel);
    if (combat && isLeader() && !isCommandWrite(options)) void endDeleted(closingOf(combat));
  });
}
