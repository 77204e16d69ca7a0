import * as v from "valibot";
import { SYSTEM_ID } from "../core/system";
import { createDocument, findDocument } from "../foundry/adapter";
import { ActorModel, ItemModel, type ApiCall } from "../models/base";
import { modelIn } from "../models/lookup";
import { isElement } from "./dom";

/** What is dragged for something that is not a document: a skill, a power. */
const dragged = v.object({
  type: v.literal(SYSTEM_ID),
  call: v.pipe(v.string(), v.regex(/^\w+\.\w+$/)),
  input: v.record(v.string(), v.unknown()),
  name: v.string(),
  img: v.string(),
});

export type MacroSource = ApiCall & { name: string; img: string };

/** The `data-macro` attribute that makes a draggable element a macro to come. */
export const macroData = (source: MacroSource): string =>
  JSON.stringify({ type: SYSTEM_ID, ...source });

export function bindMacroDrags(root: HTMLElement): void {
  const start = (event: DragEvent): void => {
    const macro = isElement(event.target) && event.target.dataset.macro;
    if (!macro) return;
    event.stopPropagation();
    event.dataTransfer?.setData("text/plain", macro);
  };
  root.addEventListener("dragstart", start, { capture: true });
}

function sourceFor(data: unknown): MacroSource | null {
  if (v.is(dragged, data)) return data;
  const document = v.is(v.object({ uuid: v.string() }), data) ? findDocument(data.uuid) : null;
  const model = modelIn(document, ItemModel) ?? modelIn(document, ActorModel);
  if (!model?.macro) return null;
  return { ...model.macro, name: model.parent.name, img: model.parent.img ?? "" };
}

async function assign({ call, input, name, img }: MacroSource, slot: number): Promise<void> {
  // JSON keeps whatever the input holds from being read as code.
  const command = `await game.system.api.${call}(${JSON.stringify(input)});`;
  const known = game.macros.find((macro) => macro.command === command && macro.isOwner);
  const macro = known ?? (await createDocument("Macro", { type: "script", name, img, command }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

export function registerHotbar(): void {
  Hooks.on("hotbarDrop", (_bar, data, slot) => {
    const source = sourceFor(data);
    if (source) void assign(source, Number(slot));
    return !source;
  });
}
