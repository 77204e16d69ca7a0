import * as v from "valibot";
import { booleanInput, textInput } from "../../platform/engine/commands/inputs";
import { sendEdit } from "../../platform/sheets/edit-command";
import { defineControl, type Control } from "../../platform/ui/controls";
import { findAction } from "../rules/actions/table";
import { promptAction } from "./action-form";
import { declareAction, withRowTarget } from "./declare";
import { testLinkControl } from "./follow-link";
import { importControl, partyControl, requestControl, restControl } from "./gm-controls";
import { ManoeuvrePicker } from "./picker";
import { showStates } from "./states-window";
import { promptWards } from "./ward-form";

/**
 * On a sheet, a click opens the window and Shift rolls at once. It is the other way round for a `quick` button, and
 * for an action with no roll. `act` rather than `action`, which Foundry's windows keep for themselves.
 */
const declareControl = defineControl(
  "d100.declare",
  {
    act: v.string(),
    actor: v.string(),
    target: textInput,
    ref: textInput,
    shift: booleanInput,
    quick: booleanInput,
  },
  async ({ act: action, shift, quick, ...subject }) => {
    const intent = { action, ...subject };
    const opensDialog = quick || findAction(action)?.isAutomatic ? shift : !shift;
    const carryOut = opensDialog ? promptAction : declareAction;
    return quick ? withRowTarget(intent, carryOut) : carryOut(intent);
  },
);

const wardControl = defineControl("d100.chooseWards", { actor: v.string() }, async ({ actor }) => {
  await promptWards(actor);
});

const statesControl = defineControl("d100.states", { actor: v.string() }, ({ actor }) =>
  showStates(actor),
);

const pickerControl = defineControl("d100.picker", { card: v.string() }, async ({ card }) => {
  await ManoeuvrePicker.openFor(card);
});

/** An emptied total goes back to its formula. */
const resetControl = defineControl(
  "d100.reset",
  { actor: v.string(), path: v.string() },
  ({ actor, path }) => sendEdit(actor, { kind: "setValue", path, value: "", label: path }),
);

export const d100Controls: readonly Control[] = [
  importControl,
  declareControl,
  testLinkControl,
  pickerControl,
  resetControl,
  wardControl,
  statesControl,
  restControl,
  partyControl,
  requestControl,
];
