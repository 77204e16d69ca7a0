import * as v from "valibot";
import { createDocument, loadDocument, openSheet, sourceOf, updateDocument } from "../adapter";
import { defineCommand } from "../commands/command";
import { defineControl } from "../controls";
import { phrase, t } from "../i18n";
import { ActorModel, ItemModel } from "../models/base";
import { nameOf, requireModel } from "../models/lookup";
import { isData, valueAt, type Data } from "../rules/changes";
import { refuse } from "../rules/refusal";

defineControl("open", { uuid: v.string() }, async ({ uuid }) =>
  openSheet((await loadDocument(uuid)) ?? refuse("documentGone")),
);

defineControl("addItem", { actor: v.string(), type: v.string() }, async ({ actor, type }) => {
  const { parent } = requireModel(actor, ActorModel);
  openSheet(await createDocument("Item", { type, name: t(`TYPES.Item.${type}`) }, { parent }));
});

/** Deletes an item without a question, as the card that it leaves can bring it back. */
defineCommand("removeItem", { item: v.string() }, (draft, input) => {
  const { parent: item } = requireModel(input.item, ItemModel);
  const actor = item.parent ?? refuse("wrongKind");
  draft.requireOwner(actor);
  draft.delete(item);
  draft.noticeSpeaker = actor;
  draft.noticeVisibility = "self";
  draft.notice(phrase("BM.Notice.removed", { name: nameOf(actor), item: item.name }));
});

const onList = { item: v.optional(v.string()), actor: v.optional(v.string()), list: v.string() };

async function changeList(
  input: { item?: string; actor?: string; list: string },
  change: (rows: Data[]) => Data[],
): Promise<void> {
  const document = (await loadDocument(input.item ?? input.actor ?? "")) ?? refuse("documentGone");
  const rows = valueAt(sourceOf(document), input.list.split("."));
  if (Array.isArray(rows)) await updateDocument(document, { [input.list]: change(rows.filter(isData)) });
}

/** What a new row of a list holds besides its id and its fields' defaults, by the list's path. */
export const newRows: Record<string, () => Data> = {};

defineControl("addRow", onList, (input) =>
  changeList(input, (rows) => [...rows, { id: foundry.utils.randomID(), ...newRows[input.list]?.() }]),
);

defineControl("removeRow", { ...onList, row: v.string() }, (input) =>
  changeList(input, (rows) => rows.filter(({ id }) => id !== input.row)),
);
