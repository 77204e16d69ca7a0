import type { Data } from "../core/data";
import { invert, type Edit } from "../core/diff";

export interface Update {
  op: "update";
  uuid: string;
  edits: Edit[];
}

/** A document that is created or deleted, with all its data. */
export interface WholeDocument {
  op: "create" | "delete";
  uuid: string;
  documentName: string;
  /** The UUID of the document that embeds it, if any. */
  parent: string;
  data: Data;
}

/** All that a command does to one document: one write. */
export type Change = Update | WholeDocument;

/** What a command writes. It is saved on a card first, so that another tab can finish it. */
export interface Plan {
  id: string;
  changes: Change[];
}

/** One command that a card has recorded. */
export interface Step {
  id: string;
  /** The command's name; `BM.Step.<name>` labels its undo button. */
  command: string;
  user: string;
  rolled: boolean;
  /** When, in milliseconds: the Undo keybinding takes back the latest step of any card. */
  at: number;
  /** Its changes, as JSON: Foundry would expand their dotted keys. */
  changes: string;
}

/** A card, as far as plans and undo go. */
export interface StoredCard {
  uuid: string;
  steps: Step[];
  pending: string;
  /** The only actors that its steps may change; null for a card that a GM wrote. */
  participants: string[] | null;
}

export const changesOf = (step: Step): Change[] => JSON.parse(step.changes) as Change[];

export const planToText = (plan: Plan): string =>
  plan.changes.length > 0 ? JSON.stringify(plan) : "";

export const planFromText = (text: string): Plan | null =>
  text ? (JSON.parse(text) as Plan) : null;

/** The changes that take `changes` back, but for the edits that are kept. */
export function reversal(changes: readonly Change[]): Change[] {
  return changes.toReversed().flatMap((change): Change[] => {
    if (change.op !== "update")
      return [{ ...change, op: change.op === "create" ? "delete" : "create" }];
    const edits = invert(change.edits.filter((edit) => !edit.kept));
    return edits.length > 0 ? [{ ...change, edits }] : [];
  });
}
