/** `<prose-mirror>`: a small editor with Foundry's habit of losing unsaved text when it is redrawn. */
import { say } from "../i18n";
import { button, fill, h, html } from "../ui/dom";
import type { View } from "./detached";

const FORMATS = ["bold", "italic", "insertUnorderedList"];

export const proseMirrorFor = (view: View): CustomElementConstructor =>
  class extends view.HTMLElement {
    static formAssociated = true;
    #saved = "";
    #enriched: string | undefined;
    #editor: HTMLElement | undefined;

    connectedCallback(): void {
      if (this.#enriched !== undefined) return;
      this.#saved = this.getAttribute("value") ?? "";
      this.#enriched = this.innerHTML;
      this.classList.add("editor", "prosemirror");
      this.#draw(!this.hasAttribute("toggled"));
    }

    get name(): string {
      return this.getAttribute("name") ?? "";
    }

    /** What was last saved, not what is being typed. */
    get value(): string {
      return this.#saved;
    }

    get open(): boolean {
      return this.#editor !== undefined;
    }

    isDirty(): boolean {
      return this.#editor !== undefined && this.#editor.innerHTML !== this.#saved;
    }

    #draw(open: boolean): void {
      this.classList.toggle("active", open);
      this.classList.toggle("inactive", !open);
      const attributes = {
        class: "editor-content ProseMirror",
        contenteditable: "true",
        role: "textbox",
      };
      this.#editor = open
        ? html("div", { ...attributes, "aria-label": say("Text") }, this.#saved)
        : undefined;
      if (this.#editor) {
        const save = button(say("Save"), () => this.save(), { class: "save" });
        return fill(
          this,
          h(
            "div",
            { class: "editor-menu" },
            ...FORMATS.map((format) => this.#formatButton(format)),
            save,
          ),
          h("div", { class: "editor-container" }, this.#editor),
        );
      }
      const edit = (): void => {
        this.#draw(true);
        this.#editor?.focus();
        this.dispatchEvent(new Event("open"));
      };
      fill(
        this,
        html("div", { class: "editor-content" }, this.#enriched ?? ""),
        button(say("Edit"), edit, { class: "toggle" }),
      );
    }

    #formatButton(format: string): HTMLElement {
      const element = button(say(`Format.${format}`), () => this.ownerDocument.execCommand(format));
      // The text keeps its selection.
      element.addEventListener("mousedown", (event) => event.preventDefault());
      return element;
    }

    save(): void {
      const changed = this.isDirty();
      if (changed) this.#saved = this.#enriched = this.#editor?.innerHTML ?? "";
      if (this.hasAttribute("toggled")) this.#draw(false);
      this.dispatchEvent(new Event("save", { bubbles: true }));
      if (changed) this.dispatchEvent(new Event("change", { bubbles: true }));
    }
  };
