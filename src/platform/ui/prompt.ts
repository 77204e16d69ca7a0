import type { Data } from "../core/data";
import { template } from "../core/system";
import { notifyOnRefusal } from "../foundry/i18n";
import { readFields, SystemWindow } from "./window";

export interface PromptField {
  name: string;
  label: string;
  /** A title for this field and those after it. */
  heading?: string;
  /** A boolean makes a checkbox; `options` makes a list; a number, a narrow text field. */
  value?: string | number | boolean;
  options?: Record<string, string>;
}

export interface PromptOptions {
  title: string;
  /** The label of its button. */
  action: string;
  hint?: string;
  fields?: PromptField[];
  /** A partial to draw after the fields, and its data. */
  partial?: string;
  data?: object;
  /** Gets the fields as typed. The window stays open, with what was typed, if it refuses or resolves to null. */
  submit: (values: Data) => unknown;
}

interface PromptView extends Omit<PromptOptions, "fields"> {
  fields: (PromptField & { first: boolean; kind: string })[] | undefined;
}

/** A small form. Unlike Foundry's dialogs, it does not close on bad input. */
export class Prompt extends SystemWindow {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["bm-prompt"],
    position: { width: 380 },
  };
  static override PARTS = { form: { template: template("platform/ui/prompt") } };

  #busy = false;

  constructor(private readonly prompt: PromptOptions) {
    super();
  }

  override get title(): string {
    return this.prompt.title;
  }

  protected view(): PromptView {
    const fields = this.prompt.fields?.map((field, at) => ({
      ...field,
      first: at === 0,
      kind: typeof field.value,
    }));
    return { ...this.prompt, fields };
  }

  protected override listen(): void {
    super.listen();
    this.element.addEventListener("submit", (event) => {
      event.preventDefault();
      if (!this.#busy) void this.#submit();
    });
  }

  async #submit(): Promise<void> {
    this.#busy = true;
    try {
      if ((await notifyOnRefusal(() => this.prompt.submit(readFields(this.element)))) !== null)
        await this.close();
    } finally {
      this.#busy = false;
    }
  }
}

export const prompt = (options: PromptOptions): Promise<void> => new Prompt(options).show();
