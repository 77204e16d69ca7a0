import { offerTracker } from "../combat/pop-out";
import { checkImport } from "../core/limits";
import { sum } from "../core/numbers";
import { refuse } from "../core/refusal";
import { template } from "../core/system";
import { uuidOf } from "../core/uuid";
import { promptSave } from "../encounters/form";
import { openSheet } from "../foundry/adapter";
import { notifyOnRefusal, orProblem } from "../foundry/i18n";
import { closestTo, isTag } from "../ui/dom";
import { SystemForm } from "../ui/form";
import { showChat } from "../ui/sidebar";
import { readFields, showSingle } from "../ui/window";
import { importActors } from "./command";
import { countToJoin } from "./head-count";
import type { ImportEntry, Importer } from "./importer";
import { previewView, type PreviewView, type ReadText } from "./preview";
import { sourceText } from "./rules/source";

const WINDOW_ID = "bm-import";
const TYPING_PAUSE_MS = 120;
const NOTHING: ReadText = { text: "", refusal: "", entries: [], problems: [] };

type ImportView = Importer["texts"] & PreviewView;

/** An entry, with the id that its actor has or will have. */
interface Planned {
  entry: ImportEntry;
  id: string;
}

/** Text in, actors out. Only the preview is drawn again, so the text is never touched. */
class ImportWindow extends SystemForm {
  static override DEFAULT_OPTIONS = {
    id: WINDOW_ID,
    // Not a `form`, which Enter in the folder's name would submit.
    tag: "section",
    classes: ["bm-import"],
    position: { width: 860, height: 540 },
    window: { resizable: true },
  };
  static override PARTS = {
    source: { template: template("platform/import/source") },
    preview: { template: template("platform/import/preview") },
  };

  protected override readonly live = true;

  #read = NOTHING;
  #planned: Planned[] = [];
  /** The ids given to each description, so that mending a line does not create the others again. */
  readonly #ids = new Map<string, string[]>();
  readonly #picks = new Map<string, string>();
  #pause: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly importer: Importer) {
    super();
  }

  override get title(): string {
    return this.importer.texts.title;
  }

  get #field(): HTMLTextAreaElement {
    const field = this.element.querySelector("textarea");
    if (!field) throw new Error("The import window has no text field.");
    return field;
  }

  get #waiting(): Planned[] {
    return this.#planned.filter(({ id }) => !game.actors.has(id));
  }

  get #joining(): Planned[] {
    const rows = game.combat?.turns ?? [];
    return this.#planned.filter(
      ({ id, entry: { count } }) => countToJoin({ id, count }, rows) !== 0,
    );
  }

  protected view(): ImportView {
    const waiting = this.#waiting.map(({ entry }) => entry);
    const joining = this.#joining.map(({ entry }) => entry);
    return { ...this.importer.texts, ...previewView(this.#read, waiting, joining) };
  }

  protected override refresh(): void {
    if (this.rendered) void this.render({ parts: ["preview"] });
  }

  protected override listen(): void {
    super.listen();
    const { element } = this;
    this.#field.addEventListener("input", () => {
      clearTimeout(this.#pause);
      this.#pause = setTimeout(() => this.#readText(), TYPING_PAUSE_MS);
    });
    this.#field.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
      if (key === "Enter" && (ctrlKey || metaKey)) void this.submitOnce();
    });
    element.addEventListener("click", (event) => this.#onClick(event));
    element.addEventListener("change", ({ target }) => {
      if (isTag(target, "select") && target.dataset.choice) {
        this.#picks.set(target.dataset.choice, target.value);
        this.#readText();
      }
      if (!isTag(target, "input") || !target.files) return;
      void this.#loadFiles([...target.files]);
      // So that the same file can be chosen again.
      target.value = "";
    });
    element.addEventListener("dragover", (event) => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    });
    element.addEventListener("drop", (event) => {
      const files = [...(event.dataTransfer?.files ?? [])];
      if (files.length === 0) return;
      event.preventDefault();
      event.stopPropagation();
      void this.#loadFiles(files);
    });
  }

  #onClick(event: MouseEvent): void {
    const { line, creates, chooses } = closestTo(event, "button")?.dataset ?? {};
    if (line) this.#selectLine(Number(line));
    if (creates === "encounter") void this.submitOnce(() => this.#saveEncounter());
    else if (creates) void this.submitOnce(() => this.send(creates === "fighting"));
    if (chooses) this.element.querySelector<HTMLElement>("[type=file]")?.click();
  }

  #selectLine(line: number): void {
    const field = this.#field;
    const lines = field.value.split("\n");
    const start = sum(lines.slice(0, line - 1).map(({ length }) => length + 1));
    field.focus();
    field.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
    field.scrollTop = (field.scrollHeight * (line - 1)) / lines.length - field.clientHeight / 2;
  }

  /** A file's text takes the place of the field's, where it can be mended. One that is refused leaves that alone. */
  async #loadFiles([file, ...others]: File[]): Promise<void> {
    if (!file) return;
    const text = await notifyOnRefusal(async () => {
      if (others.length > 0) refuse("import.oneFile");
      checkImport({ bytes: file.size });
      const bytes = await file.arrayBuffer().catch(() => refuse("import.unreadable"));
      return sourceText({ bytes: new Uint8Array(bytes) });
    });
    if (text === null || !this.rendered) return;
    this.#field.value = text;
    this.#readText();
  }

  #readText(): void {
    clearTimeout(this.#pause);
    if (!this.rendered) return;
    const text = this.#field.value;
    const { value: reading, problem: refusal = "" } = orProblem(() =>
      this.importer.read(text, this.#picks),
    );
    this.#read = { ...NOTHING, ...reading, text, refusal };
    this.#planned = this.#withIds(this.#read.entries);
    this.refresh();
  }

  #withIds(entries: ImportEntry[]): Planned[] {
    const unused = structuredClone(this.#ids);
    return entries.map((entry) => {
      const id = unused.get(JSON.stringify(entry.actor))?.shift();
      return { entry, id: id ?? foundry.utils.randomID() };
    });
  }

  #rememberIds(): void {
    for (const { entry, id } of this.#planned) {
      const description = JSON.stringify(entry.actor);
      const ids = this.#ids.get(description) ?? [];
      if (!ids.includes(id)) this.#ids.set(description, [...ids, id]);
    }
  }

  /** Creates the actors that are due, and says whether the window has done its work. Null if that is refused. */
  async #create(due: Planned[], joins: boolean): Promise<{ isDone: boolean } | null> {
    const { text, problems } = this.#read;
    this.#rememberIds();
    const { folder, hidden } = readFields(this.element);
    const sent = await importActors({
      entries: due.map(({ id, entry: { actor, count } }) => ({ id, actor, count })),
      folder: { name: String(folder) },
      joins,
      combat: game.combat?.uuid ?? "",
      hidden: hidden === true,
    });
    if (sent === null || !this.rendered) return null;
    const isDone = problems.length === 0 && this.#field.value === text;
    if (!isDone) this.refresh();
    return { isDone };
  }

  /** Creates the actors that are not there yet, then offers to save all of them as an encounter. */
  async #saveEncounter(): Promise<true | null> {
    this.#readText();
    const hidden = readFields(this.element).hidden === true;
    const members = this.#planned.map(({ id, entry: { actor, count } }) => ({
      name: actor.name,
      uuid: uuidOf("Actor", id),
      count: count > 1 ? count : null,
      side: actor.side ?? "foes",
      hidden,
      surprised: false,
    }));
    const created = members.length > 0 ? await this.#create(this.#waiting, false) : null;
    if (created) await promptSave(members);
    return created?.isDone ? true : null;
  }

  /** Creates the actors. While problems remain it resolves to null, so that their lines can be mended and sent in turn. */
  protected async send(joins = false): Promise<true | null> {
    this.#readText();
    const due = joins ? this.#joining : this.#waiting;
    const created = due.length > 0 ? await this.#create(due, joins) : null;
    if (created) void showChat();
    if (!created?.isDone) return null;
    // Not before, as the tracker would cover the lines that are left to mend.
    if (joins) void offerTracker();
    const [only, ...others] = due.map(({ id }) => game.actors.get(id));
    if (only && others.length === 0 && !joins) openSheet(only);
    return true;
  }
}

/** `load` is not called if the window is open already. */
export async function openImport(load: () => Importer | Promise<Importer>): Promise<void> {
  if (!game.user.isGM) refuse("gmOnly");
  await showSingle(WINDOW_ID, async () => new ImportWindow(await load()));
}
