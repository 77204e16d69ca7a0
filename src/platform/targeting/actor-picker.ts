import { refuse } from "../core/refusal";
import { template } from "../core/system";
import { notifyOnRefusal } from "../foundry/i18n";
import { closestTo } from "../ui/dom";
import { SystemForm } from "../ui/form";
import { readFields } from "../ui/window";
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
export class ActorPicker extends SystemForm {
  static override DEFAULT_OPTIONS = {
    classes: ["bm-actor-picker"],
    position: { width: 380 },
  };
  static override PARTS = { form: { template: template("platform/targeting/actor-picker") } };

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
      if (uuid) void this.submitOnce(() => this.#answer([uuid]));
    });
  }

  protected send(): void {
    this.#answer(pickedCandidates(readFields(this.element)));
  }

  /** Does not wait for `onPicked`, so that the picker closes at once, whatever comes of the choice. */
  #answer([first, ...others]: string[]): void {
    if (!first) refuse("noTarget");
    void notifyOnRefusal(() => this.onPicked([first, ...others]));
  }
}
