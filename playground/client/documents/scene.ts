import { asList, type Data } from "../../shared/data";
import { DEFAULT_LEVEL } from "../../shared/tokens";
import { viewScene } from "../canvas";
import { Collection } from "../collection";
import { ArrayField, BooleanField, NumberField, SchemaField, StringField } from "../data/fields";
import { isV14 } from "../session";
import { manifest, world } from "../world";
import { Document, type Verdict } from "./document";
import { IdField, listed, number, text, type Fields } from "./schema";
import type { TokenDocument } from "./token";
import type { User } from "./user";

export interface Level {
  id: string;
  name: string;
}

class LevelsField extends ArrayField {
  constructor() {
    super(new SchemaField({ _id: new IdField(), name: text() }), {
      initial: [{ _id: DEFAULT_LEVEL, name: "Level" }],
    });
  }

  override initialize(value: unknown): Collection<Level> {
    const levels = new Collection<Level>();
    for (const { _id, name } of asList(value))
      levels.set(String(_id), { id: String(_id), name: String(name) });
    return levels;
  }
}

export class Scene extends Document {
  static override documentName = "Scene" as const;
  static metadata = isV14 ? { defaultLevelId: DEFAULT_LEVEL } : {};
  declare readonly levels: Collection<Level> | undefined;
  declare readonly tokens: Collection<TokenDocument>;
  declare active: boolean;
  declare width: number;
  declare height: number;
  declare grid: { size: number; distance: number; units: string };

  static override defineSchema(): Fields {
    return {
      ...listed(),
      ...(isV14 && { levels: new LevelsField() }),
      active: new BooleanField(),
      width: number(4000),
      height: number(3000),
      grid: new SchemaField({
        size: number(100),
        distance: new NumberField({
          required: true,
          nullable: false,
          initial: () => manifest.grid?.distance ?? 1,
        }),
        units: new StringField({ required: true, initial: () => manifest.grid?.units ?? "" }),
      }),
    };
  }

  get isView(): boolean {
    return world.Scene.viewed === this;
  }

  async activate(): Promise<this> {
    const others = world.Scene.filter((scene) => scene.active && scene !== this);
    const updates = [
      { _id: this.id, active: true },
      ...others.map(({ id }) => ({ _id: id, active: false })),
    ];
    await Scene.updateDocuments(updates);
    return this;
  }

  view(): Promise<this> {
    viewScene(this);
    return Promise.resolve(this);
  }

  /** A world's first scene is active from the start. In v14, nothing gives a level to the tokens that it is made with. */
  override async _preCreate(data: Data, options: Data, user: User): Verdict {
    if (!("active" in data) && !world.Scene.active) this.updateSource({ active: true });
    for (const [index, given] of asList(data.tokens).entries())
      if (isV14 && !given.level) this.tokens.contents[index]?.updateSource({ level: null });
    return super._preCreate(data, options, user);
  }

  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    if (this.active) viewScene(this);
  }

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    super._onUpdate(changes, options, userId);
    if (changes.active) viewScene(this);
  }

  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    if (this.isView) viewScene(world.Scene.active);
  }
}
