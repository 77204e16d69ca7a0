import { template } from "../../platform/core/system";
import { orProblem, t } from "../../platform/foundry/i18n";
import { findModel, ownsUuid } from "../../platform/models/lookup";
import { bindControls } from "../../platform/ui/controls";
import { SystemWindow, windowWithId } from "../../platform/ui/window";
import { ActionCard } from "../cards/action-card";
import { replayCard } from "../cards/action-replay";
import { pickView, type PickView } from "../cards/pending-views";
import { isPickChoice } from "../rules/attack/picks";
import type { PendingChoice } from "../rules/engine/pending";

interface PickerView {
  choice: PickView | null;
}

/** All the manoeuvres at once, for the pick that a card waits for. It closes when there is none left to make. */
export class ManoeuvrePicker extends SystemWindow {
  static override DEFAULT_OPTIONS = {
    id: "bm-picker",
    classes: ["bm-picker"],
    // At 1366 × 768, this leaves the card in view in the chat.
    position: { width: 1004, height: 712, left: 6, top: 48 },
    window: { resizable: true },
  };
  static override PARTS = {
    picker: { template: template("d100/picker"), scrollable: [".bm-picker-groups"] },
  };

  protected override readonly live = true;

  constructor(private readonly card: string) {
    super();
  }

  /** Replaces the picker of any other card. */
  static async openFor(card: string): Promise<void> {
    await windowWithId(this.DEFAULT_OPTIONS.id)?.close();
    await new ManoeuvrePicker(card).show();
  }

  override get title(): string {
    return t("BM.D100.Card.allManoeuvres");
  }

  /** The pick that the card waits for, if it is this user's to make. */
  #pendingPick(): PendingChoice | null {
    const card = findModel(this.card, ActionCard);
    if (!card || card.cancelled) return null;
    const pending = orProblem(() => replayCard(card)).value?.pending;
    if (pending?.kind !== "choice" || !isPickChoice(pending)) return null;
    return ownsUuid(game.user, pending.actor) ? pending : null;
  }

  protected view(): PickerView {
    const pending = this.#pendingPick();
    return { choice: pending && pickView(pending) };
  }

  protected override listen(): void {
    bindControls(this.element, () => ({ card: this.card }));
  }

  protected override refresh(): void {
    if (this.#pendingPick()) void this.render();
    else void this.close();
  }
}
