import type { Data } from "../../shared/data";
import { label } from "../i18n";
import { h, html } from "../ui/dom";
import { ApplicationV2 } from "./application";
import type { FormConfig } from "./options";

interface DialogButton {
  action: string;
  label: string;
  default?: boolean;
  callback?(event: Event, button: HTMLButtonElement, dialog: DialogV2): unknown;
}

interface DialogOptions extends Data {
  content?: string | HTMLElement;
  buttons?: DialogButton[];
  rejectClose?: boolean;
  yes?: Partial<DialogButton>;
  no?: Partial<DialogButton>;
}

export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "dialog-{id}",
    tag: "form",
    classes: ["dialog"],
    position: { width: 400 },
  };
  #answer: unknown = null;

  /** Gives the pressed button's result, or null if the dialog is dismissed. */
  static async wait(options: DialogOptions): Promise<unknown> {
    const dialog = new this(options);
    const closed = new Promise((resolve) => dialog.addEventListener("close", resolve));
    await dialog.render({ force: true });
    await closed;
    if (dialog.#answer === null && options.rejectClose)
      throw new Error("The dialog was dismissed.");
    return dialog.#answer;
  }

  static confirm({ yes, no, ...options }: DialogOptions = {}): Promise<unknown> {
    const buttons = [
      { action: "yes", label: "Yes", callback: () => true, ...yes },
      { action: "no", label: "No", callback: () => false, default: !yes?.default, ...no },
    ];
    return this.wait({ ...options, buttons });
  }

  protected override _renderHTML(): Promise<HTMLElement> {
    const { content = "", buttons = [] } = this.options as DialogOptions;
    const controls = buttons.map(({ action, label: text, default: autofocus }) =>
      h("button", { type: "submit", "data-action": action, autofocus }, label(text)),
    );
    const body =
      typeof content === "string" ? html("div", { class: "dialog-content" }, content) : content;
    return Promise.resolve(
      h("div", { class: "host-form" }, body, h("footer", { class: "form-footer" }, ...controls)),
    );
  }

  /** The buttons act by submitting the form. */
  protected override _onClickAction(): void {}

  protected override async _onSubmitForm(_config: FormConfig, event: Event): Promise<void> {
    event.preventDefault();
    const pressed = (event as SubmitEvent).submitter as HTMLButtonElement;
    const button = (this.options as DialogOptions).buttons?.find(
      ({ action }) => action === pressed.dataset.action,
    );
    this.#answer = (await button?.callback?.(event, pressed, this)) ?? button?.action;
    await this.close();
  }
}
