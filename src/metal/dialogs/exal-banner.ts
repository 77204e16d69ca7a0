import { template } from "../../platform/core/system";
import { viewedScene } from "../../platform/foundry/scenes";
import { SystemWindow } from "../../platform/ui/window";
import { exalView, type ExalView } from "../combat/exal-panel";

/** The exal's gauge, floating over the table. */
export class ExalBanner extends SystemWindow {
  static override DEFAULT_OPTIONS = {
    id: "bm-exal-banner",
    window: { frame: false, positioned: false },
  };
  static override PARTS = { gauge: { template: template("metal/exal-banner") } };

  protected view(): ExalView {
    return exalView(viewedScene());
  }
}
