import type { Data } from "../../shared/data";
import type { JournalEntry, JournalEntryPage } from "../documents/minor";
import { say } from "../i18n";
import { button, h, html } from "../ui/dom";
import { DocumentSheetV2 } from "./document-sheet";
import type { FormConfig, RenderOptions } from "./options";
import { enrichHTML } from "./text-editor";

/** Shows every page of a journal, one after the other. For a reader who may not edit it, its buttons are disabled. */
export class JournalEntrySheet extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["journal-entry"],
    position: { width: 560, height: 640 },
  };

  async #drawPage(page: JournalEntryPage): Promise<HTMLElement> {
    const content = await enrichHTML(page.text.content, {
      secrets: page.isOwner,
      relativeTo: page,
    });
    const edit = button(say("Edit"), () => page.sheet?.render({ force: true }));
    const remove = button(say("Delete"), () => page.delete());
    return h(
      "article",
      {},
      h("header", {}, h("h2", {}, page.name), this.isEditable && edit, this.isEditable && remove),
      html("div", { class: "journal-page-content" }, content),
    );
  }

  protected override async _renderHTML(): Promise<HTMLElement> {
    const journal = this.document as JournalEntry;
    const pages = journal.pages.contents.sort((a, b) => a.sort - b.sort);
    const next = {
      name: say("Page", { number: pages.length + 1 }),
      sort: (pages.at(-1)?.sort ?? 0) + 1,
    };
    const add = button(say("AddPage"), () =>
      journal.createEmbeddedDocuments("JournalEntryPage", [next], { renderSheet: true }),
    );
    const articles = await Promise.all(pages.map((page) => this.#drawPage(page)));
    return h("div", { class: "journal-pages", tabindex: 0 }, ...articles, this.isEditable && add);
  }
}

/** The editor's Save stores the page's name too, and closes the window. */
export class JournalEntryPageSheet extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["journal-page-editor"],
    position: { width: 520, height: 440 },
  };

  override get title(): string {
    return this.document.name;
  }

  protected override _renderHTML(): Promise<HTMLElement> {
    const { name, text } = this.document as JournalEntryPage;
    const editor = document.createElement("prose-mirror");
    editor.setAttribute("name", "text.content");
    editor.setAttribute("value", text.content);
    const title = h("input", {
      type: "text",
      name: "name",
      value: name,
      "aria-label": say("Name"),
    });
    return Promise.resolve(h("div", {}, title, editor));
  }

  protected override async _onFirstRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener(
      "save",
      (event) => void super._onSubmitForm({ ...this.options.form, closeOnSubmit: true }, event),
    );
  }

  protected override _onSubmitForm(_config: FormConfig, event: Event): Promise<void> {
    event.preventDefault();
    this.element.querySelector<HTMLElement>("prose-mirror .save")?.click();
    return Promise.resolve();
  }
}
