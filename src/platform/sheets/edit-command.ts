/* The way of a sheet's edits: through the leader's queue, or straight to a pack, which commands cannot reach. */
import * as v from "valibot";
import { isData, valueAt } from "../core/data";
import { diff, toUpdate } from "../core/diff";
import type { ActorName } from "../core/names";
import { phrase, refuse, type Phrase } from "../core/refusal";
import { defineCommand } from "../engine/commands/command";
import type { CommandDraft } from "../engine/commands/command-draft";
import { requireOpenGates } from "../engine/commands/registry";
import { ownerOf } from "../engine/commands/senders";
import { dataOf, findDocument, loadDocument, updateDocument } from "../foundry/adapter";
import { notifyOnRefusal } from "../foundry/i18n";
import { ActorModel, ItemModel } from "../models/base";
import { findModel, modelIn, requireModel } from "../models/lookup";
import { nameOf } from "../secrecy/knowledge";
import { applySheetEdit, countsFromStored, editSchema, type SheetEdit } from "./edits";

/** Nothing is asked before a removal, as the private card that it leaves can undo it. */
export function noteRemoval(
  draft: CommandDraft,
  actor: Actor | null,
  names: { name: string | ActorName; item: Phrase | string },
): void {
  draft.notice(phrase("BM.Notice.removed", names), { about: actor ? [actor] : [], for: "sender" });
}

/** An unlinked actor goes by its token's name. */
function renameToken(draft: CommandDraft, actor: Actor, name: unknown): void {
  if (!actor.token || actor.token.name === name) return;
  draft.source(actor.token.uuid).name = name;
  draft.notice(phrase("BM.Notice.renamed", { name: nameOf(actor) }), {
    about: [actor],
    for: "sender",
  });
}

function isGmField(document: Actor | Item, edit: SheetEdit): boolean {
  const fields = modelIn(document, ActorModel)?.gmFields ?? [];
  return "path" in edit && fields.some((field) => `${edit.path}.`.startsWith(`${field}.`));
}

function onlySets({ uuid, edit }: { uuid: string; edit: SheetEdit }): boolean {
  const document = findDocument(uuid);
  return document === null || !countsFromStored(document, edit);
}

export const editCommand = defineCommand(
  "edit",
  { by: ownerOf("uuid"), direct: onlySets, input: { uuid: v.string(), edit: editSchema } },
  (draft, { uuid, edit }) => {
    const item = findModel(uuid, ItemModel)?.parent;
    const actor = item ? item.parent : requireModel(uuid, ActorModel).parent;
    const document = item ?? actor ?? refuse("documentGone");
    if (isGmField(document, edit)) draft.requireGm();

    const source = draft.source(uuid);
    const removed =
      edit.kind === "removeRow" ? valueAt(source, [...edit.path.split("."), edit.row]) : null;
    applySheetEdit(document, source, edit);
    if (actor && !item && edit.kind === "setValue" && edit.path === "name")
      renameToken(draft, actor, source.name);
    // A player's card needs an actor to sign it.
    if (edit.kind !== "removeRow" || !isData(removed) || !(actor || draft.sender.isGM)) return;
    const ownName = [removed.name, removed.text].find((name) => typeof name === "string") ?? "";
    const usualName = modelIn(document, ActorModel)?.rowName(edit.path, edit.row);
    noteRemoval(draft, actor, {
      name: actor && !item ? nameOf(actor) : document.name,
      item: ownName || (usualName ?? phrase("BM.Notice.unnamed")),
    });
  },
);

async function editInPack(uuid: string, edit: SheetEdit): Promise<void> {
  requireOpenGates();
  const document = (await loadDocument(uuid)) ?? refuse("documentGone");
  const source = dataOf(document);
  applySheetEdit(document, source, edit);
  const changes = diff(dataOf(document), source);
  if (changes.length > 0) await updateDocument(document, toUpdate(source, changes));
}

/** The last edit of a pack. Each waits for the one before, so that it starts from what that one stored. */
let lastPackEdit: Promise<unknown> = Promise.resolve();

/** Resolves once the edit is stored, or to null once it is refused. */
type EditRoute = (uuid: string, edit: SheetEdit) => Promise<unknown>;

function queuePackEdit(uuid: string, edit: SheetEdit): Promise<unknown> {
  const answer = lastPackEdit.then(() => notifyOnRefusal(() => editInPack(uuid, edit)));
  lastPackEdit = Promise.allSettled([answer]);
  return answer;
}

const routes = new Map<string, EditRoute>([["Compendium", queuePackEdit]]);

/** Sends `route` the edits of what is not in the world, and has a UUID whose first part is `root`. */
export function routeEdits(root: string, route: EditRoute): void {
  routes.set(root, route);
}

/** Resolves once the edit is stored, or to null once it is refused. */
export function sendEdit(uuid: string, edit: SheetEdit): Promise<unknown> {
  const route = routes.get(uuid.split(".")[0] ?? "");
  return route ? route(uuid, edit) : editCommand({ uuid, edit });
}
