/*
 * In format 1, a combat kept every turn since its start in `trail`, and in `ended` the ids of both turns ("2.3") and
 * rounds ("2"). The ids of turns are dropped: they were set even when the end of the turn had done nothing.
 */
import * as v from "valibot";
import { remembered, type RoundTurns } from "../../combat/rules/cycle";
import type { Edit } from "../../core/diff";
import { documentNameOf } from "../../core/uuid";
import type { MigrationStep } from "../step";

const turnSchema = v.object({ round: v.number(), cycle: v.number(), combatant: v.string() });
const roundMarkSchema = v.object({ id: v.pipe(v.string(), v.digits()) });

type Turn = v.InferOutput<typeof turnSchema>;

const distinct = (numbers: number[]): number[] => [...new Set(numbers)];

const entriesOf = (list: unknown): unknown[] => (Array.isArray(list) ? list : []);

const turnsAmong = (entries: unknown[]): Turn[] =>
  entries.filter((entry) => v.is(turnSchema, entry));

function roundTurns(trail: Turn[], round: number): RoundTurns {
  const turns = trail.filter((turn) => turn.round === round && turn.combatant !== "");
  const cycles = distinct(turns.map(({ cycle }) => cycle)).map((cycle) =>
    turns.filter((turn) => turn.cycle === cycle).map(({ combatant }) => combatant),
  );
  return { round, cycles };
}

const endedRound = (mark: unknown): { id: string; round: number } | undefined =>
  v.is(roundMarkSchema, mark) ? { id: mark.id, round: Number(mark.id) } : undefined;

/** Rewrites the recorded edit of Start, or of its undo. No other change to `trail` is ever undone. */
function startEdits(edit: Edit): Edit[] {
  const positionAt = (entry: unknown): RoundTurns => {
    const turns = turnsAmong([entry]);
    return roundTurns(turns, turns[0]?.round ?? 0);
  };
  const before = positionAt(edit.before);
  const after = positionAt(edit.after);
  return [
    { path: ["system", "round"], before: before.round, after: after.round },
    { path: ["system", "cycles"], before: before.cycles, after: after.cycles },
  ];
}

function endedEdits(edit: Edit): Edit[] {
  const before = endedRound(edit.before);
  const after = endedRound(edit.after);
  const id = (before ?? after)?.id;
  return id ? [{ ...edit, path: ["system", "endedRounds", id], before, after }] : [];
}

export const groupTurnsByRound: MigrationStep = {
  to: 2,
  system(system, { documentName, source }) {
    if (documentName !== "Combat") return;
    const trail = turnsAmong(entriesOf(system.trail));
    const round = typeof source.round === "number" ? source.round : 0;
    const earlier = distinct(trail.map((turn) => turn.round)).filter((past) => past < round);
    const pastRounds = earlier.map((past) => roundTurns(trail, past));
    Object.assign(system, roundTurns(trail, round));
    system.pastRounds = remembered(pastRounds, round);
    system.endedRounds = entriesOf(system.ended).flatMap((mark) => endedRound(mark) ?? []);
    delete system.trail;
    delete system.ended;
  },
  edit(edit, uuid) {
    const [root, field] = edit.path;
    if (documentNameOf(uuid) !== "Combat" || root !== "system") return [edit];
    if (field === "trail") return edit.kept ? [] : startEdits(edit);
    return field === "ended" ? endedEdits(edit) : [edit];
  },
};
