import { untilDiceShown } from "../engine/commands/provisional";
import { notifyOnRefusal } from "../foundry/i18n";
import { bindBoxSets } from "./box-sets";
import { bindScales } from "./scale";
import { showWaiting } from "./waiting";
import { SystemWindow } from "./window";

/** A window that sends what it holds once, and then closes. Unlike Foundry's dialogs, it stays open on bad input. */
export abstract class SystemForm extends SystemWindow {
  static override DEFAULT_OPTIONS: object = { tag: "form" };

  /** Set while an answer is awaited, and for good once one is accepted, since closing takes a moment. */
  #isLocked = false;

  /** What submitting the form does. The form stays open if this refuses, or resolves to null. */
  protected abstract send(): unknown;

  /** Submits the form, unless it is already submitted. A button that sends something else passes its own `send`. */
  protected async submitOnce(send: () => unknown = () => this.send()): Promise<void> {
    if (this.#isLocked) return;
    this.#isLocked = true;
    let isAccepted = false;
    try {
      const answer = untilDiceShown(notifyOnRefusal(send));
      const button = this.element.querySelector<HTMLElement>("button:focus, [type=submit]");
      isAccepted = (await showWaiting(button ?? this.element, answer)) !== null;
    } finally {
      this.#isLocked = isAccepted;
    }
    if (isAccepted) await this.close();
  }

  protected override listen(): void {
    super.listen();
    bindBoxSets(this.element);
    bindScales(this.element);
    this.element.addEventListener("submit", (event) => {
      event.preventDefault();
      void this.submitOnce();
    });
  }
}
