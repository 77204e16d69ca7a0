/** The documents that need little more than a schema. */
import type { Data } from "../../shared/data";
import type { Collection } from "../collection";
import { HTMLField, ObjectField, SchemaField, StringField } from "../data/fields";
import { session } from "../session";
import { settingChanged } from "../settings";
import { world, worldCollection } from "../world";
import { Document } from "./document";
import { ChatMessage } from "./message";
import { common, IdField, listed, name, number, optionalText, text, type Fields } from "./schema";

export class Setting extends Document {
  static override documentName = "Setting" as const;
  declare key: string;
  declare value: string;

  static override defineSchema(): Fields {
    return { ...common(), key: name(), value: text() };
  }

  override _onCreate(): void {
    settingChanged(this.key);
  }

  override _onUpdate(): void {
    settingChanged(this.key);
  }
}

export class Folder extends Document {
  static override documentName = "Folder" as const;

  static override defineSchema(): Fields {
    return {
      ...common(),
      name: name(),
      type: name(),
      folder: new IdField(),
      color: optionalText(),
      sort: number(0),
    };
  }

  /** Looked up on each read, since a folder may load before its parent. */
  get folder(): Folder | null {
    return world.Folder.get(this._source.folder as string | null) ?? null;
  }

  set folder(_id: unknown) {}

  get contents(): Document[] {
    return worldCollection(this.type)?.filter(({ _source }) => _source.folder === this.id) ?? [];
  }
}

export class JournalEntry extends Document {
  static override documentName = "JournalEntry" as const;
  declare readonly pages: Collection<JournalEntryPage>;

  static override defineSchema(): Fields {
    return listed();
  }
}

export class JournalEntryPage extends Document {
  static override documentName = "JournalEntryPage" as const;
  declare text: { content: string };
  declare sort: number;

  static override defineSchema(): Fields {
    const content = new SchemaField({ content: new HTMLField(), format: number(1) });
    return {
      ...common(),
      name: name(),
      type: text("text"),
      title: new ObjectField(),
      text: content,
      sort: number(0),
    };
  }
}

type Script = (...values: unknown[]) => Promise<unknown>;
const AsyncFunction = (async () => {}).constructor as new (...source: string[]) => Script;

export class Macro extends Document {
  static override documentName = "Macro" as const;
  declare command: string;

  static override defineSchema(): Fields {
    return {
      ...listed(),
      type: new StringField({ required: true, choices: ["script", "chat"], initial: "chat" }),
      author: Object.assign(new IdField((id) => world.User.get(id)), { initial: session.userId }),
      img: text("icons/svg/dice-target.svg"),
      command: text(),
    };
  }

  get isAuthor(): boolean {
    return this._source.author === session.userId;
  }

  async execute(scope: Data = {}): Promise<unknown> {
    const speaker = ChatMessage.getSpeaker();
    if (this.type === "chat") return ChatMessage.create({ speaker, content: this.command });
    const values = { speaker, actor: ChatMessage.getSpeakerActor(speaker), scope, ...scope };
    return new AsyncFunction(...Object.keys(values), this.command).apply(
      this,
      Object.values(values),
    );
  }
}
