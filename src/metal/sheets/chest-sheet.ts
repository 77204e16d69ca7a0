import { phrase } from "../../platform/core/refusal";
import { template } from "../../platform/core/system";
import { notify } from "../../platform/foundry/i18n";
import { modelIn } from "../../platform/models/lookup";
import { SystemActorSheet } from "../../platform/ui/sheets";
import type { EmptyView } from "../cards/labels";
import { ChestModel, isThing } from "../models/belongings";
import type { HoldingsView } from "./campaign-views";
import { handOver } from "./hand-over";

export class ChestSheet extends SystemActorSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["bm-chest"],
    position: { width: 420, height: "auto" },
  };

  static PARTS = { body: { template: template("metal/sheets/chest"), scrollable: [""] } };

  protected async view(): Promise<HoldingsView | EmptyView> {
    const { holdingsView } = await import("./campaign-views");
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
