import * as v from "valibot";
import { checkLimits } from "../core/limits";
import { refuse } from "../core/refusal";
import { defineCommand } from "../engine/commands/command";
import { ownerOf } from "../engine/commands/senders";
import { buildDocument, createDocument, dataOf, loadDocument, openSheet } from "../foundry/adapter";
import { t } from "../foundry/i18n";
import { ActorModel, ItemModel } from "../models/base";
import { nextItemSort, requireModel } from "../models/lookup";
import { rulesets } from "../models/rulesets";
import { nameOf } from "../secrecy/knowledge";
import { defineControl } from "../ui/controls";
import { noteRemoval, sendEdit } from "./edit-command";
import { cellsSchema, fillCells } from "./edits";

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

/** An item that is typed in place, on a sheet's blank row. */
export const createItem = defineCommand(
  "createItem",
  {
    by: ownerOf("actor"),
    direct: true,
    input: { actor: v.string(), type: v.string(), cells: cellsSchema },
  },
  (draft, { actor, type, cells = [] }) => {
    const { parent } = requireModel(actor, ActorModel);
    if (!rulesets.some(({ actors, items }) => parent.type in actors && type in items))
      refuse("wrongKind");
    const item = buildDocument("Item", { type, name: type, sort: nextItemSort(parent) }, parent);
    const data = dataOf(item);
    fillCells(item, data, cells);
    checkLimits("item", data);
    draft.create("Item", data, parent);
  },
);

export const removeItem = defineCommand(
  "removeItem",
  { by: ownerOf("item"), input: { item: v.string() } },
  (draft, input) => {
    const { parent: item } = requireModel(input.item, ItemModel);
    const actor = item.parent ?? refuse("wrongKind");
    draft.delete(item);
    noteRemoval(draft, actor, { name: nameOf(actor), item: item.name });
  },
);

/** `list` is the path of a list of the item, or else of the actor. */
const onList = {
  item: v.optional(v.string()),
  actor: v.optional(v.string(), ""),
  list: v.string(),
};

export const addRow = defineControl("addRow", onList, ({ item, actor, list }) =>
  sendEdit(item ?? actor, { kind: "addRow", path: list, row: foundry.utils.randomID() }),
);

export const removeRow = defineControl(
  "removeRow",
  { ...onList, row: v.string() },
  ({ item, actor, list, row }) => sendEdit(item ?? actor, { kind: "removeRow", path: list, row }),
);
