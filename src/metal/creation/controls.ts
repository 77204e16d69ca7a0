import * as v from "valibot";
import { refuse } from "../../platform/core/refusal";
import { loadDocument, type Doc } from "../../platform/foundry/adapter";
import { isItem } from "../../platform/models/lookup";
import { defineControl } from "../../platform/ui/controls";
import { promptBudgets } from "./budgets";
import { addCopy, forgeFrom, removeFromSketch, startOver } from "./edits";
import { sendSketch } from "./request";
import { changeSketch, currentSketch, showStep, undoChange } from "./saved-sketch";
import { STEPS } from "./sketch";
import { openCreationWindow } from "./window";

const requireEntry = async (uuid: string): Promise<Doc> =>
  (await loadDocument(uuid)) ?? refuse("documentGone");

/** Shows the step on which a name is missing, for the command's refusal to point at. */
function sendCurrentSketch(): Promise<void> {
  const sketch = currentSketch();
  if (!sketch.bearer.name) showStep("person");
  else if (sketch.weapon?.name === "") showStep("forge");
  return sendSketch(sketch);
}

export const openCreation = defineControl("metal.openCreation", {}, openCreationWindow);

export const creationControls = [
  openCreation,
  defineControl("metal.openBudgets", {}, promptBudgets),
  defineControl("metal.sketchStep", { step: v.picklist(STEPS) }, ({ step }) => showStep(step)),
  defineControl("metal.sketchCopy", { actor: v.string(), uuid: v.string() }, async (input) => {
    const item = await requireEntry(input.uuid);
    addCopy(input.actor, isItem(item) ? item : refuse("wrongKind"));
  }),
  defineControl("metal.sketchForge", { uuid: v.string() }, async ({ uuid }) =>
    forgeFrom(await requireEntry(uuid)),
  ),
  defineControl(
    "metal.sketchRemove",
    { actor: v.string(), item: v.optional(v.string()) },
    ({ actor, item }) => removeFromSketch(item ?? actor),
  ),
  defineControl("metal.sketchPlayer", { value: v.string() }, ({ value }) =>
    changeSketch((sketch) => void (sketch.player = value)),
  ),
  defineControl("metal.sketchUndo", {}, undoChange),
  defineControl("metal.sketchRestart", {}, startOver),
  defineControl("metal.sketchSend", {}, sendCurrentSketch),
];
