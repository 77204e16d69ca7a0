/* The blank row at the end of a list (partial `platform.new-row`): what is typed there becomes an item or a row. */
import { closestTo, isElement, isTag } from "../ui/dom";
import { sendEdit } from "./edit-command";
import type { Cell } from "./edits";

const BLANK_ROW = ".bm-new-row";

export interface NewItem {
  actor: string;
  type: string;
  cells: (Cell & { value: string })[];
}

/** Resolves to null on a refusal. */
type CreateItem = (item: NewItem) => Promise<unknown>;

/** Empties the row at once, so that the next entry can be typed while this one is on its way. */
async function submit(row: HTMLElement, uuid: string, createItem: CreateItem): Promise<void> {
  const fields = [...row.querySelectorAll("input")];
  const typed = fields.map(({ value }) => value.trim());
  if (!typed[0]) return;
  const cells = fields
    .map(({ dataset, value, ariaLabel }) => ({
      path: dataset.key ?? "",
      value,
      label: ariaLabel ?? "",
    }))
    .filter(({ value }) => value.trim());
  for (const field of fields) field.value = "";
  const { type = "", list } = row.dataset;
  const answer = await (list
    ? sendEdit(uuid, { kind: "addRow", path: list, row: foundry.utils.randomID(), cells })
    : createItem({ actor: uuid, type, cells }));
  // What was refused comes back to be corrected, unless the next entry has been begun.
  if (answer === null && fields.every(({ value }) => !value))
    for (const [at, field] of fields.entries()) field.value = typed[at] ?? "";
}

/** Enter, or Tab from its last field, adds the entry and goes back to the first field. Leaving the row adds it too. */
export function bindNewRows(
  root: HTMLElement,
  actorOf: (row: HTMLElement) => string,
  createItem: CreateItem,
): void {
  const add = (row: HTMLElement): void => void submit(row, actorOf(row), createItem);
  root.addEventListener("keydown", (event) => {
    const row = closestTo(event, BLANK_ROW);
    const first = row?.querySelector("input");
    if (!row || !first || event.isComposing) return;
    const isPastEnd =
      event.key === "Tab" && !event.shiftKey && event.target === row.lastElementChild;
    if (event.key === "Enter") event.preventDefault();
    if (!first.value.trim() || !(event.key === "Enter" || isPastEnd)) return;
    event.preventDefault();
    add(row);
    first.focus();
  });
  root.addEventListener("focusout", (event) => {
    const row = closestTo(event, BLANK_ROW);
    if (!row || (isElement(event.relatedTarget) && row.contains(event.relatedTarget))) return;
    // A redraw that moves the row, or a look at another window, leaves the focus in it.
    queueMicrotask(() => {
      if (!row.contains(row.ownerDocument.activeElement)) add(row);
    });
  });
  const keepFromForm = (event: Event): void => {
    if (isTag(event.target, "input") && closestTo(event, BLANK_ROW)) event.stopPropagation();
  };
  root.addEventListener("change", keepFromForm, { capture: true });
}
