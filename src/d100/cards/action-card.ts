import type { CardDigest, Owed } from "../../platform/cards/card-model";
import type { Drama } from "../../platform/cards/drama";
import type { Deed } from "../../platform/chronicle/rules/deeds";
import { ActionData } from "./action-data";
import {
  actionDigest,
  actionOwed,
  actionView,
  applyControlOf,
  type ActionCardView,
} from "./action-view";
import { actionDeeds } from "./deeds";
import { actionDrama } from "./drama";

/** One whole action: an attack, a follow-up or a plain test. */
export class ActionCard extends ActionData {
  get template(): string {
    return "d100/action";
  }

  override applyControl(): string | null {
    return applyControlOf(this);
  }

  override owed(): Owed[] {
    return actionOwed(this);
  }

  override drama(): Drama | null {
    return actionDrama(this);
  }

  override deeds(): Deed[] {
    return actionDeeds(this);
  }

  override digest(): CardDigest {
    return actionDigest(this);
  }

  view(): ActionCardView {
    return actionView(this);
  }
}
