import type { Data } from "../../shared/data";
import { OWNERSHIP_LEVELS } from "../../shared/permissions";
import { enrichHTML } from "../apps/text-editor";
import { tokenLayer, type Token } from "../canvas";
import { CONFIG, MODE_KEY, MODES } from "../config";
import {
  ArrayField,
  BooleanField,
  DataField,
  HTMLField,
  NumberField,
  SchemaField,
} from "../data/fields";
import { Roll } from "../dice/roll";
import { Hooks } from "../hooks";
import { say } from "../i18n";
import { isV14, session } from "../session";
import { readSetting } from "../settings";
import { button, h, html } from "../ui/dom";
import { floatText } from "../ui/floating-text";
import { ui } from "../ui/ui";
import { currentUser, world } from "../world";
import type { Actor } from "./actor";
import { Document, type Verdict } from "./document";
import { common, IdField, number, optionalText, text, typed, type Fields } from "./schema";
import type { TokenDocument } from "./token";
import type { User } from "./user";

interface Speaker {
  scene: string | null;
  token: string | null;
  actor: string | null;
  alias?: string;
}

/** A roll is stored as JSON text, and rebuilt from it by class name. */
class RollField extends DataField {
  protected override cast(value: unknown): string {
    return typeof value === "string" ? value : JSON.stringify(value);
  }

  protected override fault(value: unknown): string | undefined {
    return (JSON.parse(value as string) as Data).evaluated
      ? undefined
      : "a message's rolls must be evaluated";
  }
}

function applyMode(data: Data, given: string = "roll"): Data {
  const mode = given === "roll" ? String(readSetting(`core.${MODE_KEY}`)) : given;
  const index = MODES.indexOf(isV14 && mode === "ic" ? "public" : mode);
  if (index < 0) throw new Error(`"${mode}" is not a ${MODE_KEY} of v${session.generation}`);
  const gms = ChatMessage.getWhisperRecipients("GM").map((user) => user.id);
  return Object.assign(data, {
    whisper: [[], gms, gms, [session.userId]][index],
    blind: mode.startsWith("blind"),
  });
}

export class ChatMessage extends Document {
  static override documentName = "ChatMessage" as const;
  declare author: User | null;
  declare speaker: Speaker;
  declare content: string;
  declare flavor: string;
  declare whisper: string[];
  declare blind: boolean;
  declare rolls: Roll[];
  declare timestamp: number;

  static {
    Object.assign(this, { [isV14 ? "applyMode" : "applyRollMode"]: applyMode });
  }

  static override defineSchema(): Fields {
    return {
      ...common(),
      ...typed("ChatMessage", "base"),
      author: Object.assign(new IdField((id) => world.User.get(id)), { initial: session.userId }),
      timestamp: new NumberField({ required: true, initial: () => Date.now() }),
      style: number(0),
      content: new HTMLField(),
      flavor: new HTMLField(),
      speaker: new SchemaField({
        scene: new IdField(),
        token: new IdField(),
        actor: new IdField(),
        alias: text(),
      }),
      whisper: new ArrayField(new IdField()),
      blind: new BooleanField(),
      rolls: new ArrayField(new RollField()),
      sound: optionalText(),
    };
  }

  static getSpeaker(
    given: { actor?: Actor | null; token?: Token | TokenDocument | null; alias?: string } = {},
  ): Speaker {
    const fallback = given.actor
      ? (given.actor.token ?? given.actor.getActiveTokens()[0])
      : tokenLayer.controlled[0];
    const chosen = given.token ?? fallback;
    const token = chosen && "document" in chosen ? chosen.document : chosen;
    const actor = given.actor ?? token?.actor ?? currentUser().character;
    return {
      scene: token?.parent?.id ?? world.Scene.viewed?.id ?? null,
      token: token?.id ?? null,
      actor: actor?.id ?? null,
      alias: given.alias ?? token?.name ?? actor?.name ?? currentUser().name,
    };
  }

  static getSpeakerActor({ scene, token, actor }: Speaker): Actor | null {
    return world.Scene.get(scene)?.tokens.get(token)?.actor ?? world.Actor.get(actor) ?? null;
  }

  static getWhisperRecipients(name: string): User[] {
    return world.User.filter((user) =>
      name.toUpperCase() === "GM" ? user.isGM : user.name === name,
    );
  }

  get alias(): string {
    return this.speaker.alias || (this.author?.name ?? "");
  }

  get isAuthor(): boolean {
    return this._source.author === session.userId;
  }

  get isRoll(): boolean {
    return this.rolls.length > 0;
  }

  /** Everyone sees that a roll was made, even a private one. */
  override get visible(): boolean {
    return (
      this.whisper.length === 0 ||
      this.isRoll ||
      this.isAuthor ||
      this.whisper.includes(session.userId)
    );
  }

  /** `blind` hides nothing from the author of a message that holds no roll. */
  get isContentVisible(): boolean {
    if (!this.isRoll) return this.visible;
    return (
      this.whisper.length === 0 ||
      this.whisper.includes(session.userId) ||
      (this.isAuthor && !this.blind)
    );
  }

  /** The message in an exported log: its stored text and its rolls, not what `renderHTML` draws. */
  export(): string {
    const textOf = (markup: string): string =>
      new DOMParser().parseFromString(markup, "text/html").body.textContent.trim();
    const rolls = this.rolls.map(({ formula, total }) => `${formula} = ${total}`);
    const heading = `[${new Date(this.timestamp).toLocaleString(session.lang)}] ${this.alias}`;
    return [heading, textOf(this.flavor), textOf(this.content), ...rolls]
      .filter(Boolean)
      .join("\n");
  }

  override getUserLevel(user: User = currentUser()): number {
    return user.id === this._source.author ? OWNERSHIP_LEVELS.OWNER : OWNERSHIP_LEVELS.NONE;
  }

  protected override _initialize(): void {
    super._initialize();
    this.rolls = (this._source.rolls as string[]).map((json) => Roll.fromJSON(json));
  }

  private async contentHTML(): Promise<string> {
    const isPrivate = !this.isContentVisible;
    const content = isPrivate
      ? ""
      : await enrichHTML(this.content, { secrets: currentUser().isGM });
    if (!this.isRoll || content.includes("<")) return content;
    return (await Promise.all(this.rolls.map((roll) => roll.render({ isPrivate })))).join("");
  }

  async renderHTML(_options: Data = {}): Promise<HTMLElement> {
    const shown = this.isContentVisible;
    const recipients = this.whisper.map((id) => world.User.get(id)?.name).join(", ");
    const classes = [
      "chat-message message flexcol",
      recipients && "whisper",
      this.blind && "blind",
    ];
    const remove = button("×", () => this.delete(), {
      class: "message-delete",
      "aria-label": say("Delete"),
    });
    const element = h(
      "li",
      { class: classes.filter(Boolean).join(" "), "data-message-id": this.id },
      h(
        "header",
        { class: "message-header" },
        h("h4", { class: "message-sender" }, shown ? this.alias : this.author?.name),
        shown && recipients && h("span", { class: "whisper-to" }, say("WhisperTo", { recipients })),
        currentUser().isGM && remove,
        html("span", { class: "flavor-text" }, shown ? this.flavor : say("RolledPrivately")),
      ),
      html("div", { class: "message-content" }, await this.contentHTML()),
    );
    Hooks.callAll("renderChatMessageHTML", this, element, { message: this.toObject() });
    return element;
  }

  override async _preCreate(data: Data, options: Data, user: User): Verdict {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const otherKey = isV14 ? "rollMode" : "messageMode";
    if (options[otherKey]) throw new Error(`v${session.generation} has no ${otherKey} option`);
    if (options[MODE_KEY]) this.updateSource(applyMode({}, options[MODE_KEY] as string));
    // With no mode and no recipients, a roll follows the user's own mode.
    else if (this.isRoll && this.whisper.length === 0) this.updateSource(applyMode({}));
    if (this.isRoll && !("sound" in data)) this.updateSource({ sound: CONFIG.sounds.dice });
    return undefined;
  }

  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    if (ui.chat?.rendered) void ui.chat.postOne(this, { notify: true });
    const speaking = tokenLayer.get(this.speaker.token ?? "");
    // The first builds of v14 put any message in a bubble over its speaker.
    if (isV14 && speaking && this.isContentVisible && options.chatBubble !== false)
      void floatText(speaking.center, "💬");
  }

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    super._onUpdate(changes, options, userId);
    if (ui.chat?.rendered) void ui.chat.updateMessage(this);
  }

  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    ui.chat?.deleteMessage(this.id);
  }
}
