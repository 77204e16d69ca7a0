import { template } from "../../platform/core/system";
import { SystemItemSheet } from "../../platform/sheets/sheets";
import { gearSheetView, type GearSheetView } from "./gear-sheet-view";

export class GearSheet extends SystemItemSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["bm-item"],
    position: { width: 480, height: "auto" },
  };
  static PARTS = {
    body: { template: template("d100/gear"), scrollable: [""] },
    notes: { template: template("platform/sheets/notes") },
  };

  protected view(): GearSheetView {
    return gearSheetView(this.document);
  }
}
