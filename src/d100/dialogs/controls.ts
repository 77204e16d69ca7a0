import * as v from "valibot";
import { defineControl, type Control } from "../../platform/ui/controls";
import { sendEdit } from "../../platform/ui/edit-command";
import { declareControl } from "./declare";
import { testLinkControl } from "./test-link";

const pickerControl = defineControl("d100.picker", { card: v.string() }, async ({ card }) => {
  const { ManoeuvrePicker } = await import("./picker");
  await ManoeuvrePicker.openFor(card);
});

/** An emptied total goes back to its formula. */
const resetControl = defineControl(
  "d100.reset",
  { actor: v.string(), path: v.string() },
  ({ actor, path }) => sendEdit(actor, { kind: "setValue", path, value: "", label: path }),
);

export const d100Controls: readonly Control[] = [
  declareControl,
  testLinkControl,
  pickerControl,
  resetControl,
];
