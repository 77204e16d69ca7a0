import type { Data } from "../core/data";
import { template } from "../core/system";
import { SystemForm } from "./form";
import type { ScaleView } from "./scale";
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
  fields?: (PromptField | ScaleView)[];
  /** A partial to draw after the fields, and its data. */
  partial?: string;
  data?: object;
  /** Gets the fields as typed. The window stays open, with what was typed, if it refuses or resolves to null. */
  submit: (values: Data) => unknown;
}

interface PromptView extends Omit<PromptOptions, "fields"> {
  fields: ((PromptField | ScaleView) & { first: boolean; kind: string })[] | undefined;
}

/** Six named steps need this many pixels. */
const WIDTH_WITH_SCALE = 480;

const isScale = (field: PromptField | ScaleView): field is ScaleView => "steps" in field;

function kindOf(field: PromptField | ScaleView): string {
  if (isScale(field)) return "scale";
  return field.value === null ? "number" : typeof field.value;
}

/** A small form, described by its options rather than by a template of its own. */
export class Prompt extends SystemForm {
  static override DEFAULT_OPTIONS = {
    classes: ["bm-prompt"],
    position: { width: 380 },
  };
  static override PARTS = { form: { template: template("platform/ui/prompt") } };

  constructor(private readonly prompt: PromptOptions) {
    const width = prompt.width ?? (prompt.fields?.some(isScale) && WIDTH_WITH_SCALE);
    super(width ? { position: { width } } : {});
  }

  override get title(): string {
    return this.prompt.title;
  }

  protected view(): PromptView {
    const fields = this.prompt.fields?.map((field, at) => ({
      ...field,
      first: at === 0,
      kind: kindOf(field),
    }));
    return { ...this.prompt, fields };
  }

  protected send(): unknown {
    return this.prompt.submit(readFields(this.element));
  }
}

export const prompt = (options: PromptOptions): Promise<void> => new Prompt(options).show();
