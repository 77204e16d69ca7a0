import type { Data } from "../core/data";
import { notifyOnRefusal } from "../foundry/i18n";
import { isField } from "./dom";
import { readFields, SystemWindow } from "./window";

/** A form that is drawn again at each key, to show what it will do. It does not close on bad input. */
export abstract class LiveForm extends SystemWindow {
  static override DEFAULT_OPTIONS: object = { tag: "form" };

  protected override readonly live = true;

  #busy = false;

  /** `typed` holds its fields by name, as they were typed. */
  constructor(protected typed: Data) {
    super();
  }

  /** The form stays open if this refuses, or resolves to null. */
  protected abstract send(): Promise<unknown>;

  /** Lets a field follow the one that has just changed, by rewriting `typed`. */
  protected follow(_changed: string): void {}

  protected override listen(): void {
    super.listen();
    this.element.addEventListener("input", ({ target }) => {
      this.typed = { ...this.typed, ...readFields(this.element) };
      if (isField(target)) this.follow(target.name);
      void this.render();
    });
    this.element.addEventListener("submit", (event) => {
      event.preventDefault();
      if (!this.#busy) void this.#submit();
    });
  }

  async #submit(): Promise<void> {
    this.#busy = true;
    try {
      if ((await notifyOnRefusal(() => this.send())) !== null) await this.close();
    } finally {
      this.#busy = false;
    }
  }
}
