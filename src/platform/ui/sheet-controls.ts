import * as v from "valibot";
import { defineCommand } from "../commands/command";
import type { CommandDraft } from "../commands/command-draft";
import { isData, valueAt, type Data } from "../core/data";
import { phrase, refuse } from "../core/refusal";
import {
  createDocument,
  findDocument,
  loadDocument,
  openSheet,
  sourceOf,
  updateDocument,
} from "../foundry/adapter";
import { t } from "../foundry/i18n";
import { ActorModel, ItemModel } from "../models/base";
import { findModel, nameOf, requireModel } from "../models/lookup";
import { defineControl } from "./controls";

export const open = defineControl("open", { uuid: v.string() }, async ({ uuid }) =>
  openSheet((await loadDocument(uuid)) ?? refuse("documentGone")),
);

export const addItem = defineControl(
  "addItem",
  { actor: v.string(), type: v.string() },
  async ({ actor, type }) => {
    const { parent } = requireModel(actor, ActorModel);
    openSheet(await createDocument("Item", { type, name: t(`TYPES.Item.${type}`) }, { parent }));
  },
);

/** Nothing is asked before a removal, as the private card that it leaves can undo it. */
function noteRemoval(draft: CommandDraft, actor: Actor | null, name: string, item: string): void {
  draft.noticeSpeaker = actor;
  draft.noticeVisibility = "self";
  draft.notice(phrase("BM.Notice.removed", { name, item }));
}

export const removeItem = defineCommand("removeItem", { item: v.string() }, (draft, input) => {
  const { parent: item } = requireModel(input.item, ItemModel);
  const actor = item.parent ?? refuse("wrongKind");
  draft.requireOwner(actor);
  draft.delete(item);
  noteRemoval(draft, actor, nameOf(actor), item.name);
});

const onList = { item: v.optional(v.string()), actor: v.optional(v.string()), list: v.string() };

async function changeList(
  input: { item?: string; actor?: string; list: string },
  change: (rows: Data[]) => Data[],
): Promise<void> {
  const document = (await loadDocument(input.item ?? input.actor ?? "")) ?? refuse("documentGone");
  const rows = valueAt(sourceOf(document), input.list.split("."));
  if (Array.isArray(rows))
    await updateDocument(document, { [input.list]: change(rows.filter(isData)) });
}

export const addRow = defineControl("addRow", onList, (input) =>
  changeList(input, (rows) => [
    ...rows,
    {
      id: foundry.utils.randomID(),
      ...findModel(input.item ?? "", ItemModel)?.newRow(input.list),
    },
  ]),
);

export const removeWorldRow = defineCommand(
  "removeWorldRow",
  { uuid: v.string(), list: v.string(), row: v.string() },
  (draft, { uuid, list, row }) => {
    const document = findModel(uuid, ItemModel)?.parent ?? requireModel(uuid, ActorModel).parent;
    const actor = document instanceof Actor ? document : document.parent;
    if (actor) draft.requireOwner(actor);
    else draft.requireGm();
    const rows = valueAt(draft.source(uuid), list.split("."));
    const removed = valueAt(rows, [row]);
    if (!Array.isArray(rows) || !isData(removed)) return;
    rows.splice(rows.indexOf(removed), 1);
    noteRemoval(draft, actor, document.name, typeof removed.name === "string" ? removed.name : "");
  },
);

/** Undoable wherever a command can reach: not in a pack, nor in a world item of a player's. */
export const removeRow = defineControl(
  "removeRow",
  { ...onList, row: v.string() },
  ({ row, ...input }) => {
    const document = findDocument(input.item ?? input.actor ?? "");
    const reachable = document && (game.user.isGM || input.actor || document.parent);
    return reachable
      ? removeWorldRow({ uuid: document.uuid, list: input.list, row })
      : changeList(input, (rows) => rows.filter(({ id }) => id !== row));
  },
);
