import { asData, asList, type Data } from "../../shared/data";
import type { Collection } from "../collection";
import { ArrayField, BooleanField, ObjectField } from "../data/fields";
import { isV14 } from "../session";
import { Document } from "./document";
import { common, listed, name, optionalText, text, typed, type Fields } from "./schema";

export class Item extends Document {
  static override documentName = "Item" as const;
  static DEFAULT_ICON = "icons/svg/item-bag.svg";
  declare readonly effects: Collection<ActiveEffect>;

  static override defineSchema(): Fields {
    return { ...listed(), ...typed("Item"), img: optionalText() };
  }

  static getDefaultArtwork(_data: Data): { img: string } {
    return { img: this.DEFAULT_ICON };
  }

  static override cleanSource(data: Data, strict?: boolean): Data {
    const source = super.cleanSource(data, strict);
    source.img ??= this.getDefaultArtwork(source).img;
    return source;
  }

  get actor(): Document | null {
    return this.parent;
  }

  get isOwned(): boolean {
    return this.parent !== null;
  }
}

const ADD_MODE = 2;

export class ActiveEffect extends Document {
  static override documentName = "ActiveEffect" as const;
  declare disabled: boolean;
  declare transfer: boolean;
  declare statuses: Set<string>;

  static override defineSchema(): Fields {
    return {
      ...common(),
      ...typed("ActiveEffect", "base"),
      ...(!isV14 && { changes: new ArrayField(new ObjectField()) }),
      name: name(),
      img: text("icons/svg/aura.svg"),
      description: text(),
      origin: optionalText(),
      duration: new ObjectField(),
      disabled: new BooleanField(),
      transfer: new BooleanField({ initial: true }),
      statuses: new ArrayField(text()),
    };
  }

  /** v14 keeps changes in `system`, with a `type` for the numeric `mode`, and migrates the old form. */
  static override migrateData(source: Data): Data {
    if (isV14 && source.changes) {
      const changes = asList(source.changes).map(({ key, value, mode = ADD_MODE }) => {
        return { key, value, type: mode === ADD_MODE ? "add" : "override" };
      });
      source.system = { ...asData(source.system), changes };
    }
    return super.migrateData(source);
  }

  protected override _initialize(): void {
    super._initialize();
    this.statuses = new Set(this.statuses);
  }

  get active(): boolean {
    return !this.disabled;
  }

  /** The playground knows two kinds of change: adding, and overriding. */
  get simpleChanges(): { key: string; value: unknown; adds: boolean }[] {
    const changes = asList(isV14 ? asData(this._source.system).changes : this._source.changes);
    return changes.map(({ key, value, mode = ADD_MODE, type = "add" }) => {
      return { key: String(key), value, adds: isV14 ? type === "add" : mode === ADD_MODE };
    });
  }
}
