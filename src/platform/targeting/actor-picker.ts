import { refuse } from "../core/refusal";
import { template } from "../core/system";
import { notifyOnRefusal } from "../foundry/i18n";
import { closestTo } from "../ui/dom";
import { readFields, SystemWindow } from "../ui/window";
import {
  candidatesView,
  pickedCandidates,
  type ActorQuestion,
  type CandidatesView,
} from "./candidates";

interface ActorPickerView extends CandidatesView {
  /** Whether one click on an actor answers it. */
  instant: boolean;
}

/** Asks for one actor with a click, or for several with boxes to tick. */
export class ActorPicker extends SystemWindow {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["bm-actor-picker"],
    position: { width: 380 },
  };
  static override PARTS = { form: { template: template("platform/targeting/actor-picker") } };

  #isAnswered = false;

  constructor(
    private readonly question: ActorQuestion,
    private readonly onPicked: (uuids: [string, ...string[]]) => unknown,
  ) {
    super();
  }

  override get title(): string {
    return this.question.title;
  }

  protected view(): ActorPickerView {
    return { ...candidatesView(this.question), instant: !this.question.several };
  }

  protected override listen(): void {
    super.listen();
    this.element.addEventListener("click", (event) => {
      const uuid = closestTo(event, "button[data-candidate]")?.dataset.candidate;
      if (uuid) void this.#answer([uuid]);
    });
    this.element.addEventListener("submit", (event) => {
      event.preventDefault();
      void this.#answer(pickedCandidates(readFields(this.element)));
    });
  }

  async #answer([first, ...others]: string[]): Promise<void> {
    if (this.#isAnswered) return;
    await notifyOnRefusal(() => {
      if (!first) refuse("noTarget");
      this.#isAnswered = true;
      void this.close();
      return this.onPicked([first, ...others]);
    });
  }
}
