/* What a command changes, as cards store it. Stored text is read only through these schemas. */
import * as v from "valibot";
import type { Data } from "../../core/data";
import { invert, type Edit } from "../../core/diff";
import { parseJson } from "../../core/json";

/** In a command that moves something from one document to another, the end that a change is at. */
export type Role = "gives" | "takes";

export interface Update {
  op: "update";
  uuid: string;
  edits: Edit[];
  /** Whether the update only adds list entries, which do not rest on anything else that the document holds. */
  independent?: boolean;
  role?: Role;
}

/** A document that is created or deleted, with all its data. Its kind and parent are in its UUID. */
export interface WholeDocument {
  op: "create" | "delete";
  uuid: string;
  data: Data;
  role?: Role;
}

/** All that a command does to one document: one write. */
export type Change = Update | WholeDocument;

/** What a command writes. It is saved on a card first, so that another tab can finish it. */
export interface Plan {
  id: string;
  changes: Change[];
  /** The world's time when it was drafted. Plans of format 2 have none. */
  plannedAt?: number;
}

/** What a card records of a command. One that deals with several targets leaves a step for each. */
export interface Step {
  /** The command's id. */
  id: string;
  /** The command's name; `BM.Step.<name>` labels its undo button. */
  command: string;
  /** The id of the card's target that it concerns; empty if it concerns the whole card. */
  target: string;
  user: string;
  rolled: boolean;
  /** Whether its sender typed the dice in, from real ones. */
  entered: boolean;
  /** When, in milliseconds. It orders the steps of different cards. */
  at: number;
  /** The step's changes, as JSON: Foundry would expand their dotted keys. */
  changes: string;
  /** The UUIDs of the documents that it was worked out from, besides those that it changed. */
  reads: string[];
  /** The command's notice, as JSON. */
  lines: string;
}

const uuidSchema = v.pipe(v.string(), v.regex(/^(?!Compendium\.)\w+(\.\w+)*$/));

const editSchema = v.object({
  path: v.pipe(
    v.array(v.pipe(v.string(), v.notValues(["__proto__", "constructor", "prototype"]))),
    v.nonEmpty(),
  ),
  before: v.optional(v.unknown()),
  after: v.optional(v.unknown()),
  index: v.optional(v.number()),
  kept: v.optional(v.boolean()),
});

const roleSchema = v.optional(v.picklist(["gives", "takes"]));

const changesSchema: v.GenericSchema<unknown, Change[]> = v.array(
  v.variant("op", [
    v.object({
      op: v.literal("update"),
      uuid: uuidSchema,
      edits: v.array(editSchema),
      independent: v.optional(v.boolean()),
      role: roleSchema,
    }),
    v.object({
      op: v.picklist(["create", "delete"]),
      uuid: uuidSchema,
      data: v.record(v.string(), v.unknown()),
      role: roleSchema,
    }),
  ]),
);

const planSchema = v.object({
  id: v.string(),
  changes: changesSchema,
  plannedAt: v.optional(v.number()),
});

export const parseChanges = (text: string): Change[] | null => parseJson(changesSchema, text);

export const parsePlan = (text: string): Plan | null => parseJson(planSchema, text);

export const planToText = (plan: Plan): string =>
  plan.changes.length > 0 ? JSON.stringify(plan) : "";

export const changesOf = (step: Step): Change[] => parseChanges(step.changes) ?? [];

const OTHER_END = { gives: "takes", takes: "gives" } as const;

/** The changes that take `changes` back, last first. */
export function reversal(changes: readonly Change[]): Change[] {
  return changes.toReversed().map((change) => {
    const role = change.role && { role: OTHER_END[change.role] };
    if (change.op === "update")
      return { op: "update", uuid: change.uuid, edits: invert(change.edits), ...role };
    return { ...change, op: change.op === "create" ? "delete" : "create", ...role };
  });
}

/** The part of a step that an undo takes back. */
export function undoableChanges(step: Step): Change[] {
  return changesOf(step).flatMap((change): Change[] => {
    if (change.op !== "update") return [change];
    const edits = change.edits.filter((edit) => !edit.kept);
    return edits.length > 0 ? [{ ...change, edits }] : [];
  });
}
