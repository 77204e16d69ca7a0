import type { Data } from "../../shared/data";
import { Hooks } from "../hooks";
import { say } from "../i18n";
import { fromUuid } from "../uuid";
import { currentUser, watch, world } from "../world";
import { button, byId, fill, icon, onDrop } from "./dom";
import { openMenu } from "./menu";

const SLOTS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

async function drop(data: Data, slot: number): Promise<void> {
  if (!Hooks.call("hotbarDrop", { element: byId("hotbar") }, data, slot) || data.type !== "Macro")
    return;
  await currentUser().assignHotbarMacro(await fromUuid(String(data.uuid)), slot);
}

function drawSlot(slot: number): HTMLElement {
  const macro = world.Macro.get(currentUser().hotbar[slot]);
  const attributes = {
    "data-slot": slot,
    "aria-label": macro?.name ?? say("Slot", { slot }),
    "data-tooltip-text": macro?.name,
  };
  const element = button(icon(macro?.img) || String(slot % 10), () => macro?.execute(), attributes);
  const remove = (): Promise<unknown> => currentUser().assignHotbarMacro(null, slot);
  element.addEventListener("contextmenu", (event) =>
    openMenu(event, macro ? [[say("Remove"), remove]] : []),
  );
  onDrop(element, (data) => drop(data, slot));
  return element;
}

export function drawHotbar(): void {
  let drawn = "";
  watch(["User", "Macro"], () => {
    // Users also change for their flags, and a redraw then would swallow a click.
    const state = JSON.stringify(SLOTS.map((slot) => world.Macro.get(currentUser().hotbar[slot])));
    if (state !== drawn) fill(byId("hotbar"), ...SLOTS.map(drawSlot));
    drawn = state;
  });
}
