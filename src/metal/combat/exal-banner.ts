/* While an exal holds dice, its gauge floats over the table: the tracker may be out of view. */
import { template } from "../../platform/core/system";
import { partialsLoaded } from "../../platform/foundry/handlebars";
import { defineSetting } from "../../platform/foundry/settings";
import { viewedScene } from "../../platform/foundry/scenes";
import { watch } from "../../platform/ui/redraw";
import { readExal } from "../models/exal";
import { exalView } from "./exal-panel";

const showsBanner = defineSetting<boolean>("exalBanner", true, {
  ruleset: "metal",
  scope: "client",
  onChange: () => void drawBanner(),
});

let banner: HTMLElement | undefined;
let lastDrawing = "";

async function drawBanner(): Promise<void> {
  await partialsLoaded;
  const scene = viewedScene();
  const isShown = showsBanner.get() && readExal(scene).dice > 0;
  const { renderTemplate } = foundry.applications.handlebars;
  const drawing = isShown
    ? await renderTemplate(template("metal/exal-banner"), { ...exalView(scene) })
    : "";
  if (drawing === lastDrawing) return;
  lastDrawing = drawing;
  banner ??= document.body.appendChild(document.createElement("div"));
  banner.innerHTML = drawing;
}

export function registerExalBanner(): void {
  Hooks.once("ready", () => {
    // One drawing after another, so that a slow one cannot overwrite a newer one.
    let drawn = drawBanner();
    watch(() => {
      drawn = drawn.finally(drawBanner);
    });
  });
}
