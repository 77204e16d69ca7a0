import type { CardDigest, Owed } from "../../platform/cards/card-model";
import { ActionData } from "./action-data";
import type { ActionCardView } from "./action-view";

/** One whole action: an attack, a follow-up or a plain test. Showing it takes most of the rules, which load on demand. */
export class ActionCard extends ActionData {
  get template(): string {
    return "d100/action";
  }

  override async applyControl(): Promise<string | null> {
    const { applyControlOf } = await import("./action-view");
    return applyControlOf(this);
  }

  override async owed(): Promise<Owed[]> {
    const { actionOwed } = await import("./action-view");
    return actionOwed(this);
  }

  override async digest(): Promise<CardDigest> {
    const { actionDigest } = await import("./action-view");
    return actionDigest(this);
  }

  async view(): Promise<ActionCardView> {
    const { actionView } = await import("./action-view");
    return actionView(this);
  }
}
