import { template } from "../../platform/core/system";
import { viewedScene } from "../../platform/foundry/scenes";
import { defineSetting } from "../../platform/foundry/settings";
import { watch } from "../../platform/ui/redraw";
import { SystemWindow } from "../../platform/ui/window";
import { readExal } from "./model";
import { exalView, type ExalView } from "./panel";

/** The exal's gauge, floating over the table. */
export class ExalBanner extends SystemWindow {
  static override DEFAULT_OPTIONS = {
    id: "bm-exal-banner",
    window: { frame: false, positioned: false },
  };
  static override PARTS = { gauge: { template: template("metal/exal/banner") } };

  protected view(): ExalView {
    return exalView(viewedScene());
  }
}

const showsBanner = defineSetting<boolean>("exalBanner", true, {
  ruleset: "metal",
  scope: "client",
});

const isWanted = (): boolean => showsBanner.get() && readExal(viewedScene()).dice > 0;

let banner: SystemWindow | undefined;

async function followExal(): Promise<void> {
  if (!banner && !isWanted()) return;
  banner ??= new ExalBanner();
  await (isWanted() ? banner.show() : banner.close({ animate: false }));
}

export function watchExal(): void {
  Hooks.once("ready", () => {
    watch(() => void followExal());
    void followExal();
  });
}
