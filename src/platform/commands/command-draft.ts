import { isData, valueAt, type Data } from "../core/data";
import { diff, type Edit } from "../core/diff";
import { refuse, type Phrase } from "../core/refusal";
import { SYSTEM_ID } from "../core/system";
import { stableId } from "../core/text";
import type { Visibility } from "../core/visibility";
import { dataOf, hooks, type Doc, type Documents } from "../foundry/adapter";
import { holderOf } from "../foundry/document-store";
import { nameOf, owns } from "../models/lookup";
import type { Change, Existence } from "../transactions/plan";
import type { AfterHooks, BeforeHooks } from "./hooks";

export interface NewCard {
  type: string;
  system: object;
  /** Whose card it is. With none, the GM signs it, which puts it out of the players' reach. */
  speaker?: Actor | null;
  visibility?: Visibility;
}

/** A line of a notice. `about` hides it from those who may not see that actor's numbers. */
export interface NoticeLine {
  phrase: Phrase;
  about?: string;
}

interface Editable<Source> {
  readonly parent: Doc;
  readonly _source: Source;
}

/** What a command means to do. It works on copies: nothing is written until it has run to its end. */
export class CommandDraft {
  /** The card that the command was pressed on. */
  card: ChatMessage | null = null;
  newCard: NewCard | null = null;
  /** Whether the command takes back its card's last step. */
  undoing = false;
  /** Whether its dice are for the GM's eyes alone, on a card that others see. */
  secretDice = false;
  /** Who signs its notice, when a player must be able to post and undo it with no GM. */
  noticeSpeaker: Actor | null = null;
  noticeVisibility: Visibility = "public";
  readonly rolls: Roll[] = [];
  readonly lines: NoticeLine[] = [];
  readonly warnings: Phrase[] = [];
  readonly scrollingTexts = new Map<string, string>();
  /** By victim's UUID. */
  readonly damageDealt = new Map<string, number>();
  readonly events: [hook: string, data: Data][] = [];

  readonly #copies = new Map<string, { before: Data; after: Data }>();
  readonly #kept = new Map<string, string[]>();
  readonly #existences: Existence[] = [];
  #ids = 0;

  /** `scene` is the UUID of the scene that the sender is looking at. */
  constructor(
    readonly id: string,
    readonly sender: User,
    readonly scene: string,
  ) {}

  /** A document's stored data to change: `system`, the system's flags, and a few of Foundry's own fields. */
  source(uuid: string): Data {
    const copy = this.#copies.get(uuid);
    if (copy) return copy.after;
    const { source } = holderOf(uuid) ?? refuse("documentGone");
    const after = structuredClone(source);
    this.#copies.set(uuid, { before: structuredClone(source), after });
    return after;
  }

  /** A model's stored data to change. Every call gives the same copy. */
  edit<Source extends object>(model: Editable<Source>): Source {
    // The copy was cloned from this very model's `_source`.
    return this.source(model.parent.uuid).system as Source;
  }

  /** One of the system's flags to change; `track` gives its initial value. */
  flag(uuid: string, key: string): Data {
    const value = valueAt(this.source(uuid), ["flags", SYSTEM_ID, key]);
    return isData(value) ? value : {};
  }

  /** Leaves the changes to these paths out of any undo. */
  keep(document: Doc, paths: string[]): void {
    this.#kept.set(document.uuid, paths);
  }

  newId(): string {
    return stableId(`${this.id}/${this.#ids++}`);
  }

  /** Returns the UUID that the document will have. */
  create(documentName: keyof Documents, data: Data, parent?: Doc, id = this.newId()): string {
    const uuid = `${parent ? `${parent.uuid}.` : ""}${documentName}.${id}`;
    this.#existences.push({
      op: "create",
      uuid,
      documentName,
      parent: parent?.uuid ?? "",
      data: { ...data, _id: id },
    });
    return uuid;
  }

  delete(document: Item | Combat): void {
    const { uuid, documentName, parent } = document;
    this.#existences.push({
      op: "delete",
      uuid,
      documentName,
      parent: parent?.uuid ?? "",
      data: dataOf(document),
    });
  }

  /** Posts a card, which records the command so that it can be undone. Returns `card.system`, still open to change. */
  post<System extends object>(card: NewCard & { system: System }): System {
    this.newCard = card;
    return card.system;
  }

  /** Says what happened, on a plain card that is posted if the command has no other. */
  notice(phrase: Phrase, about?: Actor): void {
    this.lines.push(about ? { phrase, about: about.uuid } : { phrase });
  }

  async roll<R extends Roll>(roll: R): Promise<R> {
    // The GM's tab rolls for everyone, so it must not ask for manual dice.
    await roll.evaluate({ allowInteractive: false });
    this.rolls.push(roll);
    return roll;
  }

  requireGm(): void {
    if (!this.sender.isGM) refuse("gmOnly");
  }

  requireOwner(actor: Actor): void {
    if (!owns(this.sender, actor)) refuse("notYours", { name: nameOf(actor) });
  }

  /** Calls the hook `bloodlust-metal.<name>` on this tab. False if a listener returned false. */
  hookConsents<Name extends keyof BeforeHooks>(name: Name, data: BeforeHooks[Name]): boolean {
    return hooks().call(`${SYSTEM_ID}.${name}`, data);
  }

  /** The same, but a listener that returns false cancels the whole command. */
  requireHookConsent<Name extends keyof BeforeHooks>(name: Name, data: BeforeHooks[Name]): void {
    if (!this.hookConsents(name, data)) refuse("cancelledByHook");
  }

  /** Calls the hook `bloodlust-metal.<name>` on every tab, once the command is written. */
  announce<Name extends keyof AfterHooks>(name: Name, data: AfterHooks[Name]): void {
    this.events.push([name, { ...data }]);
  }

  changes(): Change[] {
    const updates = [...this.#copies].flatMap(([uuid, { before, after }]): Change[] => {
      const isKept = ({ path }: Edit): boolean =>
        this.#kept.get(uuid)?.includes(path.slice(0, 2).join(".")) ?? false;
      const edits = diff(before, after).map((edit) =>
        isKept(edit) ? { ...edit, kept: true } : edit,
      );
      const deleted = this.#existences.some((change) => change.uuid === uuid);
      return edits.length && !deleted ? [{ op: "update", uuid, edits }] : [];
    });
    return [...updates, ...this.#existences];
  }
}
