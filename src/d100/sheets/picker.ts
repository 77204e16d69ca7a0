import * as v from "valibot";
import { template } from "../../platform/core/system";
import { orProblem, t } from "../../platform/foundry/i18n";
import { findModel, ownsUuid } from "../../platform/models/lookup";
import { bindControls, defineControl } from "../../platform/ui/controls";
import { SystemWindow } from "../../platform/ui/window";
import { PlayCard } from "../cards/play-card";
import { needView } from "../cards/play-views";

/** All 33 manoeuvres at once, for the pick that a card waits for. It closes when there is none left to make. */
class Picker extends SystemWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["bm-picker"],
    position: { width: 1080, height: 780 },
    window: { resizable: true },
  };
  static override PARTS = {
    picker: { template: template("d100/picker"), scrollable: [".bm-picker-groups"] },
  };

  protected override readonly live = true;

  constructor(private readonly card: string) {
    super();
  }

  override get title(): string {
    return t("BM.D100.Card.allManoeuvres");
  }

  #need(): object | null {
    const card = findModel(this.card, PlayCard);
    const run =
      card && !card.report && !card.cancelled ? orProblem(() => card.replay()).value : null;
    const need = run?.need;
    return run &&
      need?.kind === "choice" &&
      need.id.startsWith("pick") &&
      ownsUuid(game.user, need.actor)
      ? needView(run, need)
      : null;
  }

  protected view(): object {
    return { need: this.#need() };
  }

  protected override listen(): void {
    bindControls(this.element, () => ({ card: this.card }));
  }

  protected override refresh(): void {
    void (this.#need() ? this.render() : this.close());
  }

  protected override _onClose(...args: Parameters<SystemWindow["_onClose"]>): void {
    super._onClose(...args);
    opened = undefined;
  }
}

let opened: Picker | undefined;

defineControl("d100.picker", { card: v.string() }, async ({ card }) => {
  await opened?.close();
  opened = new Picker(card);
  await opened.show();
});
