/* What moving the turn does to a draft. */
import { isSame } from "../core/data";
import { phrase } from "../core/refusal";
import type { CommandDraft } from "../engine/commands/command-draft";
import { hooks } from "../foundry/adapter";
import { activeScene } from "../foundry/scenes";
import { rulesetNamed } from "../models/rulesets";
import { addToLedger } from "./actions";
import { byOrderKey, orderKeyOf, setInitiative } from "./initiative";
import type { CombatantModel, CombatModel } from "./models";
import {
  afterTurn,
  notStarted,
  remembered,
  roundStarted,
  whoseTurn,
  type Order,
  type Progress,
} from "./rules/cycle";
import { eventsOf } from "./ruleset";
import { noteStake } from "./stake";

/** The kind of the ledger entry that says that the end of a turn did something. */
const TURN_ENDED = "turnEnded";

/** The paths of a move, which Undo leaves alone: Previous takes back the move, and Undo only what it caused. */
const MOVE_PATHS = [
  "round",
  "turn",
  "system.round",
  "system.cycles",
  "system.pastRounds",
  "system.lastActiveScene",
];

export const orderOf = (combat: CombatModel, draft?: CommandDraft): Order =>
  combat.combatants.map((combatant) => combatant.asContender(draft));

/** What Foundry's own fields must hold. */
export function foundryTurn(
  progress: Progress,
  order: readonly { id: string | null }[],
): { round: number; turn: number | null } {
  const index = order.findIndex(({ id }) => id === whoseTurn(progress));
  return { round: progress.round, turn: index < 0 ? null : index };
}

/** Stores a new position, and mirrors it in Foundry's `round` and `turn`. Returns these two. */
export function storeProgress(
  draft: CommandDraft,
  combat: CombatModel,
  progress: Progress,
  order: readonly { id: string | null }[] = combat.parent.turns,
): ReturnType<typeof foundryTurn> {
  if (combat.isStarted) draft.keep(combat.parent, MOVE_PATHS);
  Object.assign(draft.edit(combat), progress);
  if (!isSame(progress, combat.progress))
    draft.edit(combat).lastActiveScene = activeScene()?.id ?? "";
  const mirrored = foundryTurn(progress, order);
  Object.assign(draft.source(combat.parent.uuid), mirrored);
  return mirrored;
}

/** Stores a move, and calls the hook that Foundry calls before it makes one. */
export function moveTo(
  draft: CommandDraft,
  combat: CombatModel,
  progress: Progress,
  direction: 1 | -1,
): void {
  const hook = progress.round === combat.round ? "combatTurn" : "combatRound";
  hooks().callAll(hook, combat.parent, storeProgress(draft, combat, progress), { direction });
}

/** Starts a combat afresh, whatever was played in it before. Those who pass `keepsInitiative` keep theirs. */
export async function begin(
  draft: CommandDraft,
  combat: CombatModel,
  round: number,
  keepsInitiative: (combatant: CombatantModel) => boolean = () => false,
): Promise<void> {
  const keyed = [];
  for (const band of combat.bands) {
    const initiative = band.every(keepsInitiative) ? null : await setInitiative(draft, band);
    for (const combatant of band) {
      draft.edit(combatant).ledger = [];
      const key = { ...orderKeyOf(combatant.parent), ...initiative };
      keyed.push({ key, contender: { ...combatant.asContender(), ledger: [] } });
    }
  }
  const order = keyed.sort((a, b) => byOrderKey(a.key, b.key)).map(({ contender }) => contender);
  draft.edit(combat).endedRounds = [];
  const { onStart } = eventsOf(combat);
  await onStart?.(draft, { scene: combat.sceneUuid, actors: combat.actors });
  const update = storeProgress(draft, combat, roundStarted(notStarted(), order, round), order);
  hooks().callAll("combatStart", combat.parent, update, { direction: 1 });
  draft.notice(phrase("BM.Notice.started", { mode: phrase(`BM.Fight.${combat.mode}`) }), {
    for: "everyone",
  });
  noteStake(draft, combat);
}

/** Whether `play` changes or says anything. An end that did neither is still to come. */
async function doesSomething(draft: CommandDraft, play: () => unknown): Promise<boolean> {
  const drafted = (): unknown[] => [draft.changes(), draft.lines.length, draft.newCard !== null];
  const before = drafted();
  await play();
  return !isSame(before, drafted());
}

export async function playTurnEnd(draft: CommandDraft, combat: CombatModel): Promise<void> {
  const { current, turnId } = combat;
  const { onTurnEnd } = eventsOf(combat);
  if (!onTurnEnd || !current?.actor) return;
  if (current.ledger.some(({ kind, turn }) => kind === TURN_ENDED && turn === turnId)) return;
  if (await doesSomething(draft, () => onTurnEnd(draft, current)))
    addToLedger(draft, current, TURN_ENDED);
}

/** Plays the end of the current round, and the start of the next. */
export async function playRoundChange(draft: CommandDraft, combat: CombatModel): Promise<void> {
  if (combat.isRoundEndPlayed) {
    draft.warnings.push(phrase(`BM.Rounds.${rulesetNamed(combat.ruleset).id}.endPlayed`));
    return;
  }
  const { round, sceneUuid: scene, actors } = combat;
  const { onRoundEnd, onRoundStart } = eventsOf(combat);
  const hadEffect = await doesSomething(draft, async () => {
    await onRoundEnd?.(draft, { scene, actors });
    await onRoundStart?.(draft, { scene, actors });
  });
  if (!hadEffect) return;
  const data = draft.edit(combat);
  data.endedRounds = [...remembered(data.endedRounds, round), { id: `${round}`, round }];
}

export async function moveToNextRound(draft: CommandDraft, combat: CombatModel): Promise<void> {
  await playRoundChange(draft, combat);
  // The change of round may have cost someone their actions.
  const order = orderOf(combat, draft);
  moveTo(draft, combat, roundStarted(combat.progress, order, combat.round + 1), 1);
}

export async function moveToNextTurn(draft: CommandDraft, combat: CombatModel): Promise<void> {
  const next = afterTurn(combat.progress, orderOf(combat));
  if (next) moveTo(draft, combat, next, 1);
  else await moveToNextRound(draft, combat);
}
