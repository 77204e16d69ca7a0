import { asData, expandObject, getProperty, type Data } from "../../shared/data";
import type { Document } from "../documents/document";
import { i18n, say } from "../i18n";
import { h } from "../ui/dom";
import { notifications } from "../ui/notifications";
import { currentUser, packs } from "../world";
import { ApplicationV2 } from "./application";
import { DialogV2 } from "./dialog";
import type { FormDataExtended } from "./form-data";
import type { AppOptions, RenderOptions } from "./options";

export class DocumentSheetV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "{id}",
    tag: "form",
    classes: ["sheet"],
    form: { handler: this.prototype.save },
    actions: { editImage: this.prototype.editImage },
  };

  protected override _initializeApplicationOptions(options: Data): AppOptions {
    const uniqueId = `${this.constructor.name}-${(options.document as Document).uuid.replaceAll(".", "-")}`;
    return { ...super._initializeApplicationOptions(options), uniqueId };
  }

  get document(): Document {
    return this.options.document as Document;
  }

  override get title(): string {
    const { documentName, type, name } = this.document;
    return type ? `${i18n.localize(`TYPES.${documentName}.${type}`)}: ${name}` : name;
  }

  get isVisible(): boolean {
    return this.document.visible;
  }

  get isEditable(): boolean {
    return !packs.get(this.document.pack)?.locked && this.document.isOwner;
  }

  protected override _canRender(): false | undefined {
    if (this.isVisible) return undefined;
    notifications.warn(say("NoPermission"));
    return false;
  }

  protected override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    options.window = { ...asData(options.window), title: this.title };
  }

  protected override async _prepareContext(options: RenderOptions): Promise<Data> {
    const { document, isEditable: editable, id: rootId } = this;
    const own = {
      document,
      source: document._source,
      fields: document.schema.fields,
      editable,
      rootId,
    };
    return { ...(await super._prepareContext(options)), ...own, user: currentUser() };
  }

  protected override async _onFirstRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.document.apps[this.id] = this;
    this.element.dataset.documentUuid = this.document.uuid;
  }

  /** For someone who may not edit, every control is disabled, buttons included. */
  protected override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (this.isEditable) return;
    const controls = this.element.querySelectorAll(
      ".window-content :is(input, select, textarea, button, prose-mirror)",
    );
    for (const control of controls) control.toggleAttribute("disabled", true);
  }

  protected override _onClose(options: Data): void {
    super._onClose(options);
    Reflect.deleteProperty(this.document.apps, this.id);
  }

  protected _processFormData(
    _event: Event,
    _form: HTMLFormElement,
    formData: FormDataExtended,
  ): Data {
    return expandObject(formData.object);
  }

  protected _prepareSubmitData(
    event: Event,
    form: HTMLFormElement,
    formData: FormDataExtended,
  ): Data {
    const changes = this._processFormData(event, form, formData);
    this.document.updateSource(changes, { dryRun: true });
    return changes;
  }

  protected async _processSubmitData(
    _event: Event,
    _form: HTMLFormElement,
    changes: Data,
  ): Promise<void> {
    await this.document.update(changes);
  }

  private async save(
    event: Event,
    form: HTMLFormElement,
    formData: FormDataExtended,
  ): Promise<void> {
    if (this.isEditable)
      await this._processSubmitData(event, form, this._prepareSubmitData(event, form, formData));
  }

  /** There is no file picker here, so it asks for a path. */
  private async editImage(_event: Event, target: HTMLElement): Promise<void> {
    if (target.localName !== "img")
      throw new Error("The editImage action is available only for IMG elements.");
    if (!this.isEditable) return;
    const path = target.dataset.edit ?? "";
    const input = h("input", {
      type: "text",
      value: String(getProperty(this.document._source, path)),
      autofocus: true,
    });
    const question = {
      window: { title: say("Image") },
      content: h("label", {}, say("ImagePath"), input),
    };
    if (await DialogV2.wait({ ...question, buttons: [{ action: "ok", label: say("Save") }] })) {
      await this.document.update({ [path]: input.value });
    }
  }
}
