import { asList, type Data } from "../../shared/data";
import { DEFAULT_LEVEL } from "../../shared/tokens";
import { viewScene } from "../canvas";
import type { Collection } from "../collection";
import { BooleanField, NumberField, SchemaField, StringField } from "../data/fields";
import { isV14 } from "../session";
import { manifest, world } from "../world";
import { Document, type Verdict } from "./document";
import { backgroundField, defaultLevels, LevelsField, type Background, type Level } from "./levels";
import { listed, number, type Fields } from "./schema";
import type { TokenDocument } from "./token";
import type { User } from "./user";

export class Scene extends Document {
  static override documentName = "Scene" as const;
  static metadata = isV14 ? { defaultLevelId: DEFAULT_LEVEL } : {};
  declare readonly levels: Collection<Level> | undefined;
  declare readonly tokens: Collection<TokenDocument>;
  declare readonly background: Background | undefined;
  declare active: boolean;
  declare width: number;
  declare height: number;
  declare grid: { size: number; distance: number; units: string };

  static override defineSchema(): Fields {
    return {
      ...listed(),
      ...(isV14 ? { levels: new LevelsField() } : { background: backgroundField() }),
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

  /** A world's first scene is active from the start. In v14, nothing gives a level to the tokens or the background that it is made with. */
  override async _preCreate(data: Data, options: Data, user: User): Verdict {
    if (!("active" in data) && !world.Scene.active) this.updateSource({ active: true });
    if (isV14 && !data.levels) this.updateSource({ levels: defaultLevels() });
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
