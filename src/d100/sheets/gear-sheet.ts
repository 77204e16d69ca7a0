import { template } from "../../platform/core/system";
import { SystemItemSheet } from "../../platform/ui/sheets";
import type { GearSheetView } from "./gear-sheet-view";

export class GearSheet extends SystemItemSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["bm-item"],
    position: { width: 480, height: "auto" },
  };
  static PARTS = {
    body: { template: template("d100/gear"), scrollable: [""] },
    notes: { template: template("platform/notes") },
  };

  protected async view(): Promise<GearSheetView> {
    const { gearSheetView } = await import("./gear-sheet-view");
    return gearSheetView(this.document);
  }
}
