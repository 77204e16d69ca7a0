import { template } from "../../platform/core/system";
import { openSheet } from "../../platform/foundry/adapter";
import { modelIn } from "../../platform/models/lookup";
import { SystemActorSheet } from "../../platform/sheets/sheets";
import { defineControl } from "../../platform/ui/controls";
import type { EmptyView } from "../rolls/labels";
import { makeCommonChest } from "./commands";
import { ChestModel, COMMON_CHEST_ID } from "./model";
import { holdingsView, type HoldingsView } from "./view";

export class ChestSheet extends SystemActorSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["bm-chest"],
    position: { width: 420, height: "auto" },
  };

  static PARTS = { body: { template: template("metal/belongings/chest-sheet"), scrollable: [""] } };

  protected view(): HoldingsView | EmptyView {
    const chest = modelIn(this.document, ChestModel);
    return chest ? holdingsView(chest) : {};
  }
}

export const openChest = defineControl("metal.openChest", {}, async () => {
  if (!game.actors.has(COMMON_CHEST_ID)) await makeCommonChest({});
  openSheet(game.actors.get(COMMON_CHEST_ID));
});
