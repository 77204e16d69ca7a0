/* While an exal holds dice, everyone has its gauge on screen: the tracker may be out of view. */
import { viewedScene } from "../../platform/foundry/scenes";
import { defineSetting } from "../../platform/foundry/settings";
import { watch } from "../../platform/ui/redraw";
import type { SystemWindow } from "../../platform/ui/window";
import { readExal } from "../models/exal";

const showsBanner = defineSetting<boolean>("exalBanner", true, {
  ruleset: "metal",
  scope: "client",
});

const isWanted = (): boolean => showsBanner.get() && readExal(viewedScene()).dice > 0;

let banner: SystemWindow | undefined;

async function followExal(): Promise<void> {
  if (!banner && !isWanted()) return;
  const { ExalBanner } = await import("./exal-banner");
  banner ??= new ExalBanner();
  await (isWanted() ? banner.show() : banner.close({ animate: false }));
}

export function watchExal(): void {
  Hooks.once("ready", () => {
    watch(() => void followExal());
    void followExal();
  });
}
