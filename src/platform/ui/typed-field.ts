import { isData, valueAt, type Data } from "../core/data";
import { parseWhole } from "../core/numbers";
import { refuse } from "../core/refusal";
import { fieldAt, findDocument, sourceOf, updateDocument, type Doc } from "../foundry/adapter";
import { notifyOnRefusal } from "../foundry/i18n";
import { ItemModel } from "../models/base";
import { modelIn } from "../models/lookup";
import { resetField } from "./controls";

type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

export const isNamedField = (target: unknown): target is Field =>
  (target instanceof HTMLInputElement ||
    target instanceof HTMLSelectElement ||
    target instanceof HTMLTextAreaElement) &&
  target.name !== "";

function valueOf(field: Field, document: Doc, path: string[]): unknown {
  const label =
    field.getAttribute("aria-label") ?? field.labels?.[0]?.textContent?.trim() ?? field.name;
  if (field instanceof HTMLInputElement && field.type === "checkbox") {
    if (!("member" in field.dataset)) return field.checked;
    const members = valueAt(sourceOf(document), path);
    const listed: unknown[] = Array.isArray(members) ? members : [];
    const others = listed.filter((member) => member !== field.value);
    return field.checked ? [...others, field.value] : others;
  }
  if (field.name === "name") return field.value.trim() || refuse("emptyName");
  const { isNumber, min, max } = fieldAt(document.system, path.slice(1));
  if (isNumber) return parseWhole(label, field.value, min, max);
  return modelIn(document, ItemModel)?.parseTyped(field.name, field.value) ?? field.value;
}

/** The update that sets one value. In a list, `path` names the entry by its id, and the list is stored whole. */
function updateAt(document: Doc, path: string[], value: unknown): Data {
  const source = sourceOf(document);
  const depth =
    path.slice(0, -1).findIndex((_, at) => Array.isArray(valueAt(source, path.slice(0, at + 1)))) +
    1;
  if (!depth) return { [path.join(".")]: value };
  const entries = structuredClone(valueAt(source, path.slice(0, depth)));
  const entry = valueAt(entries, path.slice(depth, -1));
  if (isData(entry)) entry[path.at(-1) ?? ""] = value;
  return { [path.slice(0, depth).join(".")]: entries };
}

/**
 * Saves the one field that changed, so that a sheet never writes back stale or effect-modified values. The field
 * belongs to the item whose UUID is in the nearest `data-item`, else to `owner`.
 */
export async function saveField(field: Field, owner: Doc): Promise<void> {
  const item = field.closest<HTMLElement>("[data-item]")?.dataset.item;
  const path = field.name.split(".");
  field.dataset.sent = "true";
  const saved = await notifyOnRefusal(() => {
    const document = item ? (findDocument(item) ?? refuse("documentGone")) : owner;
    return updateDocument(document, updateAt(document, path, valueOf(field, document, path)));
  });
  if (saved) return;
  // Refused, or the same value spelled otherwise: nothing redraws the sheet.
  resetField(field);
  delete field.dataset.sent;
}
