/* What a user can ask of an actor or an item from its sheet or its token, and what that does to its stored data. */
import * as v from "valibot";
import { childOf, isData, valueAt, type Data } from "../core/data";
import { isChange, parseWhole, quantityAfter } from "../core/typed-numbers";
import { refuse } from "../core/refusal";
import { fieldAt, type Doc, type FieldFacts } from "../foundry/adapter";
import { ActorModel, ItemModel } from "../models/base";
import { modelIn } from "../models/lookup";

/** What was typed in the fields of a blank row. Each `path` starts from the new row or item. */
export const cellsSchema = v.optional(
  v.array(v.object({ path: v.string(), value: v.string(), label: v.string() })),
);

/** A `path` is dotted, and names a row of a list by its id. `label` names the field in a refusal. */
export const editSchema = v.variant("kind", [
  v.object({
    kind: v.literal("setValue"),
    path: v.string(),
    value: v.union([v.string(), v.boolean()]),
    label: v.string(),
    /** The total that the field showed, for one that follows a formula while it stores nothing. */
    shown: v.optional(v.number()),
  }),
  v.object({ kind: v.literal("setMember"), path: v.string(), member: v.string(), on: v.boolean() }),
  v.object({
    kind: v.literal("addRow"),
    path: v.string(),
    row: v.pipe(v.string(), v.regex(/^\w+$/)),
    cells: cellsSchema,
  }),
  v.object({ kind: v.literal("removeRow"), path: v.string(), row: v.string() }),
  v.object({ kind: v.literal("setStatus"), status: v.string(), on: v.boolean() }),
]);

export type SheetEdit = v.InferOutput<typeof editSchema>;
type EditOf<Kind> = Extract<SheetEdit, { kind: Kind }>;
export type Cell = Omit<EditOf<"setValue">, "kind">;

/** In a field that cannot be negative, a sign means "add" or "take away". */
const isQuantity = ({ kind, min = -Infinity }: FieldFacts): boolean =>
  kind === "number" && min >= 0;

const refusePath = (path: string): never => refuse("badInput", { field: path });

/** The schema's word on a path of `system`. Ids and the data format are not for users to edit. */
function schemaAt(document: Doc, path: string): FieldFacts {
  const [root, ...steps] = path.split(".");
  if (root !== "system" || path === "system.version" || steps.at(-1) === "id") refusePath(path);
  return fieldAt(document.system, steps);
}

function store(source: Data, path: string, value: unknown): void {
  const steps = path.split(".");
  const parent = valueAt(source, steps.slice(0, -1));
  // Someone else has removed the row.
  if (!isData(parent)) return refuse("rowGone");
  parent[steps.at(-1) ?? ""] = value;
}

/** `current` is what the field holds; a new row's field holds nothing to count from. */
function parseValue(document: Doc, { path, value, label }: Cell, current?: unknown): unknown {
  if (path === "name" && typeof value === "string") return value.trim() || refuse("emptyName");
  if (path === "prototypeToken.actorLink" && typeof value === "boolean") return value;
  const { kind, min, max, nullable, choices } = schemaAt(document, path);
  if (typeof value === "boolean") return kind === "boolean" ? value : refusePath(path);
  const isText = kind === "text" && (!choices || choices.includes(value));
  if (kind !== "number" && !isText) refusePath(path);
  const model = modelIn(document, ItemModel) ?? modelIn(document, ActorModel);
  // Foundry trims the text that it stores.
  const typed = (model?.parseTyped(path, value) ?? value).trim();
  if (isText) return typed;
  if (nullable && typed === "") return null;
  return typeof current === "number" && isQuantity({ kind, min })
    ? quantityAfter(typed, { field: label, current, min, max })
    : parseWhole(label, typed, min, max);
}

/** Whether an edit is worked out from what is stored, which others may be changing. A status rewrites its model's list. */
export function countsFromStored(document: Doc, edit: SheetEdit): boolean {
  if (edit.kind !== "setValue") return edit.kind === "setStatus";
  const field = fieldAt(document.system, edit.path.split(".").slice(1));
  return isQuantity(field) && isChange(String(edit.value));
}

function heldBefore(source: Data, { path, shown }: Cell): unknown {
  const stored = valueAt(source, path.split("."));
  return stored ? stored : (shown ?? stored);
}

function setValue(document: Doc, source: Data, cell: Cell, current?: unknown): void {
  store(source, cell.path, parseValue(document, cell, current));
  modelIn(document, ActorModel)?.checkEdited(source.system, cell.path);
  modelIn(document, ItemModel)?.checkEdited(source.system);
}

/** Stores what was typed on a blank row in a new item's data, or in the new row at the path `row`. */
export function fillCells(document: Doc, source: Data, cells: Cell[], row?: string): void {
  for (const cell of cells)
    setValue(document, source, { ...cell, path: row ? `${row}.${cell.path}` : cell.path });
}

function listAt(source: Data, path: string): unknown[] {
  const list = valueAt(source, path.split("."));
  return Array.isArray(list) ? list : refusePath(path);
}

function setMember(document: Doc, source: Data, { path, member, on }: EditOf<"setMember">): void {
  const { kind, choices } = schemaAt(document, `${path}.0`);
  if (kind !== "text" || (choices && !choices.includes(member))) refusePath(path);
  const members = listAt(source, path);
  if (on && !members.includes(member)) members.push(member);
  if (!on)
    store(
      source,
      path,
      members.filter((other) => other !== member),
    );
}

function addRow(document: Doc, source: Data, { path, row, cells = [] }: EditOf<"addRow">): void {
  if (schemaAt(document, `${path}.0`).kind !== "group") refusePath(path);
  const rows = listAt(source, path);
  if (childOf(rows, row)) return;
  rows.push({ ...modelIn(document, ItemModel)?.newRow(path), id: row });
  fillCells(document, source, cells, `${path}.${row}`);
}

function removeRow(source: Data, { path, row }: EditOf<"removeRow">): void {
  const rows = listAt(source, path);
  const removed = childOf(rows, row);
  if (removed) rows.splice(rows.indexOf(removed), 1);
}

function setStatus(document: Doc, source: Data, { status, on }: EditOf<"setStatus">): void {
  const update = modelIn(document, ActorModel)?.statusUpdate(status, on) ?? refusePath(status);
  for (const [path, value] of Object.entries(update)) store(source, path, structuredClone(value));
}

/** Changes `source`, a fresh copy of what `document` stores, or refuses. An edit already fulfilled changes nothing, unless it counts from the stored value. */
export function applySheetEdit(document: Doc, source: Data, edit: SheetEdit): void {
  switch (edit.kind) {
    case "setValue":
      return setValue(document, source, edit, heldBefore(source, edit));
    case "setMember":
      return setMember(document, source, edit);
    case "addRow":
      return addRow(document, source, edit);
    case "removeRow":
      return removeRow(source, edit);
    case "setStatus":
      return setStatus(document, source, edit);
  }
}
