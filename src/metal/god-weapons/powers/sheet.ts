import { template } from "../../../platform/core/system";
import { modelIn } from "../../../platform/models/lookup";
import { SystemItemSheet } from "../../../platform/sheets/sheets";
import type { EmptyView } from "../../rolls/labels";
import { PowerModel } from "./model";
import { powerSheetView, type PowerSheetView } from "./sheet-view";

export class PowerSheet extends SystemItemSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["bm-item"],
    position: { width: 560, height: "auto" },
  };

  static PARTS = {
    body: { template: template("metal/god-weapons/power-sheet"), scrollable: [""] },
  };

  protected view(): PowerSheetView | EmptyView {
    const power = modelIn(this.document, PowerModel);
    return power ? powerSheetView(power) : {};
  }
}
