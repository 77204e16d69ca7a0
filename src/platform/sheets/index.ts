import type { Feature } from "../feature";
import { addItem, addRow, createItem, open, removeItem, removeRow } from "./controls";
import { editCommand } from "./edit-command";

export const sheets: Feature = {
  commands: [createItem, removeItem, editCommand],
  controls: [open, addItem, addRow, removeRow],
};
