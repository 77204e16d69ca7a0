import type { Data } from "../core/data";
import { template } from "../core/system";
import { SystemForm } from "./form";
import { readFields } from "./window";

export interface PromptField {
  name: string;
  label: string;
  /** A title for this field and those after it. */
  heading?: string;
  /** A boolean makes a checkbox; `options` makes a list; a number, a narrow text field; null, an empty one. */
  value?: string | number | boolean | null;
  options?: Record<string, string>;
}

export interface PromptOptions {
  title: string;
  /** The label of its button. */
  action: string;
  hint?: string;
  /** In pixels, for a form that needs more room than most. */
  width?: number;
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

/** A small form, described by its options rather than by a template of its own. */
export class Prompt extends SystemForm {
  static override DEFAULT_OPTIONS = {
    classes: ["bm-prompt"],
    position: { width: 380 },
  };
  static override PARTS = { form: { template: template("platform/ui/prompt") } };

  constructor(private readonly prompt: PromptOptions) {
    super(prompt.width ? { position: { width: prompt.width } } : {});
  }

  override get title(): string {
    return this.prompt.title;
  }

  protected view(): PromptView {
    const fields = this.prompt.fields?.map((field, at) => ({
      ...field,
      first: at === 0,
      kind: field.value === null ? "number" : typeof field.value,
    }));
    return { ...this.prompt, fields };
  }

  protected send(): unknown {
    return this.prompt.submit(readFields(this.element));
  }
}

export const prompt = (options: PromptOptions): Promise<void> => new Prompt(options).show();
