import * as v from "valibot";
import { defineCommand, type Command } from "../commands/command";
import type { CommandDraft } from "../commands/command-draft";
import { firstTurn, turnAfter, type Turn } from "../core/cycle";
import { phrase, refuse } from "../core/refusal";
import { hooks } from "../foundry/adapter";
import { requireModel } from "../models/lookup";
import type { Initiative } from "./models";
import { CombatModel, type CombatantModel } from "./models";

const onCombat = { combat: v.string() };

/** Declares a command on a combat. Only the GM may send it, unless `isAllowed` says otherwise. */
export function combatCommand(
  name: string,
  run: (draft: CommandDraft, combat: CombatModel) => void | Promise<void>,
  isAllowed?: (combat: CombatModel, user: User) => boolean,
): Command<typeof onCombat> {
  const guarded = (draft: CommandDraft, input: { combat: string }): void | Promise<void> => {
    const combat = requireModel(input.combat, CombatModel);
    if (!isAllowed?.(combat, draft.sender)) draft.requireGm();
    return run(draft, combat);
  };
  return defineCommand(name, onCombat, guarded);
}

export interface Rank extends Initiative {
  id: string;
  name: string;
}

/** Every tab must sort alike, whatever its language. */
const NAMES = new Intl.Collator("fr", { numeric: true });

export const byRank = (a: Rank, b: Rank): number =>
  b.value - a.value ||
  b.tiebreak - a.tiebreak ||
  NAMES.compare(a.name, b.name) ||
  (a.id < b.id ? -1 : 1);

export async function setInitiative(draft: CommandDraft, combatant: CombatantModel): Promise<Rank> {
  const rank = combatant.actor
    ? await combatant.combat.rules.initiative(draft, combatant)
    : { value: 0, tiebreak: 0 };
  draft.source(combatant.parent.uuid).initiative = rank.value;
  draft.edit(combatant).tiebreak = rank.tiebreak;
  return { ...rank, id: combatant.parent.id ?? "", name: combatant.parent.name ?? "" };
}

/** Makes the last turn of `trail` the current one. */
function goTo(
  draft: CommandDraft,
  combat: CombatModel,
  trail: Turn[],
  order = combat.parent.turns.map(({ id }) => id),
): void {
  const { round = 1, combatant = "" } = trail.at(-1) ?? {};
  const index = order.indexOf(combatant);
  const update = { round, turn: index < 0 ? null : index };
  draft.edit(combat).trail = trail;
  Object.assign(draft.source(combat.parent.uuid), update);
  const direction = trail.length < combat.trail.length ? -1 : 1;
  const hook = !combat.round
    ? "combatStart"
    : round === combat.round
      ? "combatTurn"
      : "combatRound";
  hooks().callAll(hook, combat.parent, { ...update }, { direction });
}

export const start = combatCommand("start", async (draft, combat) => {
  const { combatants } = combat;
  if (combat.round) refuse("alreadyStarted");
  if (!combatants.length) refuse("noCombatants");
  const ranks: Rank[] = [];
  for (const combatant of combatants) ranks.push(await setInitiative(draft, combatant));
  const order = ranks.sort(byRank).map(({ id }) => id);
  const seats = combatants
    .map(({ seat }) => seat)
    .sort((a, b) => order.indexOf(a.id) - order.indexOf(b.id));
  goTo(draft, combat, [firstTurn(seats, 1)], order);
  draft.notice(phrase("BM.Notice.started", { mode: phrase(`BM.Mode.${combat.mode}`) }));
});

/** Gives latecomers their initiative. */
export const join = defineCommand("join", onCombat, async (draft, input) => {
  const combat = requireModel(input.combat, CombatModel);
  draft.requireGm();
  for (const combatant of combat.round ? combat.combatants : []) {
    if (combatant.parent.initiative !== null) continue;
    await setInitiative(draft, combatant);
    if (!combatant.parent.hidden)
      draft.notice(phrase("BM.Notice.joined", { name: combatant.parent.name ?? "" }));
  }
  // Dice for a hidden combatant would give it away.
  if (!draft.lines.length) draft.rolls.length = 0;
});

/** Marks the end of a turn or round as played. False if it already was, before the GM went back. */
function markEnded(draft: CommandDraft, combat: CombatModel, id: string): boolean {
  const { ended } = draft.appendTo(combat);
  if (ended.some((known) => known.id === id)) return false;
  ended.push({ id });
  return true;
}

async function moveOn(
  draft: CommandDraft,
  combat: CombatModel,
  withinRound: boolean,
): Promise<void> {
  const { round, rules, combatants, currentTurn } = combat;
  if (!round) refuse("notStarted");
  // Previous takes back the move itself; Undo takes back only what it caused.
  draft.keep(combat.parent, ["round", "turn", "system.trail"]);
  const current = combatants.find(({ isCurrent, actor }) => isCurrent && actor);
  const replayed = combat.ended.some(({ id }) => id === `${round}`);
  if (current && rules.onTurnEnd && !replayed && markEnded(draft, combat, currentTurn?.id ?? ""))
    await rules.onTurnEnd(draft, current);

  const seats = combatants.map(({ seat }) => seat);
  const { trail } = draft.edit(combat);
  const next = withinRound ? turnAfter(seats, trail, round) : null;
  if (!next && markEnded(draft, combat, `${round}`)) {
    await rules.onRoundEnd?.(draft, combat);
    await rules.onRoundStart?.(draft, combat);
  }
  goTo(draft, combat, [...trail, next ?? firstTurn(seats, round + 1)]);
}

function goBack(draft: CommandDraft, combat: CombatModel, trail: Turn[]): void {
  goTo(draft, combat, trail.length ? trail : refuse("firstTurn"));
}

const isTheirTurn = (combat: CombatModel, user: User): boolean =>
  combat.combatants.some(
    ({ isCurrent, actor }) => isCurrent && actor?.testUserPermission(user, "OWNER"),
  );

export const nextTurn = combatCommand(
  "nextTurn",
  (draft, combat) => moveOn(draft, combat, true),
  isTheirTurn,
);

export const nextRound = combatCommand("nextRound", (draft, combat) =>
  moveOn(draft, combat, false),
);

export const previousTurn = combatCommand("previousTurn", (draft, combat) =>
  goBack(draft, combat, draft.edit(combat).trail.slice(0, -1)),
);

export const previousRound = combatCommand("previousRound", (draft, combat) =>
  goBack(
    draft,
    combat,
    draft.edit(combat).trail.filter(({ round }) => round < combat.round),
  ),
);

/** Plays out the end of the round in which a combat stops. */
export const closeRound = combatCommand("closeRound", async (draft, combat) => {
  const id = `${combat.round}`;
  if (!combat.round || combat.ended.some((known) => known.id === id)) return;
  await combat.rules.onRoundEnd?.(draft, combat);
  // With nothing to undo there is no card, and a combat that is brought back must still end this round.
  if (draft.changes().length) markEnded(draft, combat, id);
});
