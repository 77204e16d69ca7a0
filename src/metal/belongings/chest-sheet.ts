import { phrase } from "../../platform/core/refusal";
import { template } from "../../platform/core/system";
import { openSheet } from "../../platform/foundry/adapter";
import { notify } from "../../platform/foundry/i18n";
import { modelIn } from "../../platform/models/lookup";
import { SystemActorSheet } from "../../platform/sheets/sheets";
import { defineControl } from "../../platform/ui/controls";
import type { EmptyView } from "../rolls/labels";
import { makeCommonChest } from "./commands";
import { handOver } from "./hand-over";
import { ChestModel, COMMON_CHEST_ID, isThing } from "./model";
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

  protected override async _onDropItem(
    ...args: Parameters<SystemActorSheet["_onDropItem"]>
  ): ReturnType<SystemActorSheet["_onDropItem"]> {
    const [, item] = args;
    if (isThing(item))
      return (await handOver(item, this.document)) ? null : super._onDropItem(...args);
    notify("warn", phrase("BM.Error.notAThing", { name: item.name }));
    return null;
  }
}

export const openChest = defineControl("metal.openChest", {}, async () => {
  if (!game.actors.has(COMMON_CHEST_ID)) await makeCommonChest({});
  openSheet(game.actors.get(COMMON_CHEST_ID));
});
