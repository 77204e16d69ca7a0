import type { Data } from "../core/data";
import { isField } from "./dom";
import { SystemForm } from "./form";
import { readFields } from "./window";

/** A form that is drawn again at each key, to show what submitting it will do. */
export abstract class LiveForm extends SystemForm {
  protected override readonly live = true;

  /** `typed` holds the form's fields by name, as they were typed. */
  constructor(protected typed: Data) {
    super();
  }

  /** Called with the name of the field that has just changed. It may rewrite other fields in `typed`. */
  protected onFieldChanged(_name: string): void {}

  protected override listen(): void {
    super.listen();
    this.element.addEventListener("input", ({ target }) => {
      this.typed = { ...this.typed, ...readFields(this.element) };
      if (isField(target)) this.onFieldChanged(target.name);
      void this.render();
    });
  }
}
