import { isSame, valueAt, type Data } from "../core/data";
import { effectViews } from "../effects/view";
import { dataOf, sourceOf, withHandlebars } from "../foundry/adapter";
import { knownAs, t } from "../foundry/i18n";
import { dropItem } from "../giving/drops";
import { knowledgeOf } from "../secrecy/knowledge";
import { guiseNote } from "../secrecy/last-guises";
import { giveAccent } from "../ui/accent";
import { bindControls } from "../ui/controls";
import { isCheckbox, isTag, type Field } from "../ui/dom";
import { enteredIn } from "../ui/fields";
import { bindMacroDrags } from "../ui/hotbar";
import { withPatchedParts } from "../ui/patch";
import { createItem } from "./controls";
import { sendEdit } from "./edit-command";
import type { SheetEdit } from "./edits";
import { bindNewRows } from "./new-rows";
import { besideTracker } from "../ui/placement";

const { ActorSheetV2, ItemSheetV2 } = foundry.applications.sheets;

const OPTIONS = {
  classes: ["bm", "bm-sheet"],
  form: { submitOnChange: true },
  window: { resizable: true },
};

/** The part that holds the rich-text editor. It is left alone until its text changes, so that typing is never lost. */
const NOTES_PART = "notes";

const LONGEST_LABEL = 60;

/** What to call a field in a refusal. A label that wraps a list also holds its options, and some are a user's own text. */
function labelOf(field: Field): string {
  const beside = [...(field.labels?.[0]?.childNodes ?? [])].filter((node) => !node.contains(field));
  const label = field.getAttribute("aria-label") ?? beside.map((node) => node.textContent).join("");
  return (label.trim() || field.name).slice(0, LONGEST_LABEL);
}

/**
 * What a field asks for. Its name is a path. A box with `data-member` stands for one member of the list there, and
 * `data-total` is the number shown by a field that may follow a formula.
 */
export function editFrom(field: Field): SheetEdit {
  const path = field.name;
  if (isCheckbox(field) && "member" in field.dataset)
    return { kind: "setMember", path, member: field.value, on: field.checked };
  const edit = { kind: "setValue", path, value: enteredIn(field), label: labelOf(field) } as const;
  const shown = Number(field.dataset.total);
  return Number.isInteger(shown) ? { ...edit, shown } : edit;
}

const kindOf = ({ documentName, type }: Actor | Item): string => t(`TYPES.${documentName}.${type}`);

interface Sheet {
  document: Actor | Item;
  element: HTMLElement;
  isEditable: boolean;
  rendered: boolean;
  render(): unknown;
}

/** What actor and item sheets do alike. Foundry gives them no common class that ours could sit on. */
class SharedSheetBehaviour {
  #drawnNotes: string | undefined;
  /** The document as it was when the sheet began to open. */
  #openedOn: Data | null = null;

  constructor(private readonly sheet: Sheet) {}

  get #notes(): string {
    const notes = valueAt(sourceOf(this.sheet.document), ["system", "notes"]);
    return typeof notes === "string" ? notes : "";
  }

  spareNotes(options: { parts?: string[] }): void {
    const { element, isEditable, document } = this.sheet;
    const state = `${isEditable}/${document.limited}/${this.#notes}`;
    const isOpen = element?.isConnected;
    const isBeingWritten = isOpen && element.querySelector('[contenteditable="true"]:focus');
    if (isBeingWritten || (isOpen && state === this.#drawnNotes))
      options.parts = options.parts?.filter((part) => part !== NOTES_PART);
    else this.#drawnNotes = state;
  }

  async context(): Promise<Data> {
    const { document, isEditable, rendered } = this.sheet;
    if (!rendered) this.#openedOn = dataOf(document);
    const options = { secrets: document.isOwner, relativeTo: document };
    const notesHtml = await foundry.applications.ux.TextEditor.implementation.enrichHTML(
      this.#notes,
      options,
    );
    const { name, img, uuid } = document;
    return {
      name,
      img,
      uuid,
      notesHtml,
      kind: kindOf(document),
      stored: sourceOf(document).system,
      editable: isEditable,
      gm: game.user.isGM,
    };
  }

  listen(): void {
    const { element, document } = this.sheet;
    const key = document instanceof Actor ? "actor" : "item";
    bindControls(element, () => ({ [key]: document.uuid }), {
      drawAgain: () => this.sheet.render(),
      saveNamedField(field) {
        const item = field.closest<HTMLElement>("[data-item]")?.dataset.item;
        return sendEdit(item || document.uuid, editFrom(field));
      },
    });
    bindMacroDrags(element);
    giveAccent(element);
    // A document redraws only the sheets that are already open.
    if (!isSame(this.#openedOn, dataOf(document))) this.sheet.render();
    // Foundry's action for the portrait must sit on the image itself, which no key presses.
    element.addEventListener("keydown", ({ key, repeat, target }) => {
      if (key === "Enter" && !repeat && isTag(target, "img")) target.click();
    });
  }

  /** Foundry disables every control for those who cannot edit; some are for them too. */
  enableShared(): void {
    for (const button of this.sheet.element.querySelectorAll<HTMLButtonElement>(
      "button[data-anyone]",
    ))
      button.disabled = false;
  }

  /** The form as a whole saves only the rich text and the portrait: other fields save themselves, one at a time. */
  notesAndPortrait(submitted: object): Data {
    const notes = valueAt(submitted, ["system", "notes"]);
    const img = valueAt(submitted, ["img"]);
    return {
      ...(typeof notes === "string" && { system: { notes } }),
      ...(typeof img === "string" && { img }),
    };
  }
}

type ActorSheet = foundry.applications.sheets.ActorSheetV2;
type ActorContext = foundry.applications.sheets.ActorSheetV2.RenderContext;

export abstract class SystemActorSheet extends withPatchedParts(withHandlebars(ActorSheetV2)) {
  static override DEFAULT_OPTIONS: object = {
    ...OPTIONS,
    actions: {
      toggleEditing(this: SystemActorSheet): void {
        this.editing = !this.editing;
        void this.render();
      },
    },
  };

  /** Edit mode, as against play mode. */
  editing = false;

  readonly #shared = new SharedSheetBehaviour(this);

  /** An unlinked token's name and portrait as the user knows them. Null for a world actor, whose name the sidebar shows. */
  #tokenAsKnown(): { name: string; img: string | null } | null {
    if (!this.document.token) return null;
    const knowledge = knowledgeOf(this.document);
    return { name: knownAs(knowledge), img: knowledge.portrait };
  }

  override get title(): string {
    const { limited, name } = this.document;
    const token = this.#tokenAsKnown();
    if (token && limited) return token.name;
    const words = { kind: kindOf(this.document), name: token?.name ?? name };
    return t(token ? "BM.Sheet.tokenTitle" : "BM.Sheet.title", words);
  }

  /** What the sheet's templates need, besides `name`, `img`, `stored` (the stored system data), `editable` and `editing`. */
  protected abstract view(): object;

  protected override _initializeApplicationOptions(
    ...args: Parameters<ActorSheet["_initializeApplicationOptions"]>
  ): ReturnType<ActorSheet["_initializeApplicationOptions"]> {
    const options = super._initializeApplicationOptions(...args);
    return { ...options, position: besideTracker(options.position) };
  }

  protected override _configureRenderOptions(
    ...args: Parameters<ActorSheet["_configureRenderOptions"]>
  ): void {
    super._configureRenderOptions(...args);
    this.#shared.spareNotes(args[0]);
  }

  protected override async _prepareContext(
    ...args: Parameters<ActorSheet["_prepareContext"]>
  ): Promise<ActorContext> {
    const shared = {
      ...(await this.#shared.context()),
      editing: this.editing && this.isEditable,
      limited: this.document.limited,
      activeEffects: this.document.limited ? [] : effectViews(this.document, { withOff: true }),
      guiseNote: guiseNote(this.document),
      ...(!this.editing && this.#tokenAsKnown()),
    };
    return { ...(await super._prepareContext(...args)), ...shared, ...this.view() };
  }

  protected override async _onFirstRender(
    ...args: Parameters<ActorSheet["_onFirstRender"]>
  ): Promise<void> {
    await super._onFirstRender(...args);
    this.#shared.listen();
    bindNewRows(this.element, () => this.document.uuid, createItem);
  }

  protected override async _onRender(...args: Parameters<ActorSheet["_onRender"]>): Promise<void> {
    await super._onRender(...args);
    this.#shared.enableShared();
  }

  protected override _processFormData(...args: Parameters<ActorSheet["_processFormData"]>): Data {
    return this.#shared.notesAndPortrait(super._processFormData(...args));
  }

  protected override async _onDropItem(
    ...args: Parameters<ActorSheet["_onDropItem"]>
  ): ReturnType<ActorSheet["_onDropItem"]> {
    const [, item] = args;
    return dropItem(item, this.document, () => super._onDropItem(...args));
  }
}

type ItemSheet = foundry.applications.sheets.ItemSheetV2;
type ItemContext = foundry.applications.sheets.ItemSheetV2.RenderContext;

export abstract class SystemItemSheet extends withPatchedParts(withHandlebars(ItemSheetV2)) {
  static override DEFAULT_OPTIONS: object = OPTIONS;

  readonly #shared = new SharedSheetBehaviour(this);

  override get title(): string {
    return t("BM.Sheet.title", { kind: kindOf(this.document), name: this.document.name });
  }

  /** What the sheet's templates need, besides `name`, `img`, `stored` (the stored system data) and `editable`. */
  protected abstract view(): object;

  protected override _initializeApplicationOptions(
    ...args: Parameters<ItemSheet["_initializeApplicationOptions"]>
  ): ReturnType<ItemSheet["_initializeApplicationOptions"]> {
    const options = super._initializeApplicationOptions(...args);
    return { ...options, position: besideTracker(options.position) };
  }

  protected override _configureRenderOptions(
    ...args: Parameters<ItemSheet["_configureRenderOptions"]>
  ): void {
    super._configureRenderOptions(...args);
    this.#shared.spareNotes(args[0]);
  }

  protected override async _prepareContext(
    ...args: Parameters<ItemSheet["_prepareContext"]>
  ): Promise<ItemContext> {
    const shared = { ...(await this.#shared.context()), editing: this.isEditable };
    return { ...(await super._prepareContext(...args)), ...shared, ...this.view() };
  }

  protected override async _onFirstRender(
    ...args: Parameters<ItemSheet["_onFirstRender"]>
  ): Promise<void> {
    await super._onFirstRender(...args);
    this.#shared.listen();
  }

  protected override _processFormData(...args: Parameters<ItemSheet["_processFormData"]>): Data {
    return this.#shared.notesAndPortrait(super._processFormData(...args));
  }
}
