import { asData, expandObject, getProperty, setProperty, type Data } from "../../shared/data";
import { tokenFromActor } from "../../shared/tokens";
import type { Token } from "../canvas";
import type { Collection } from "../collection";
import { CONFIG } from "../config";
import { SchemaField } from "../data/fields";
import { Hooks } from "../hooks";
import { label } from "../i18n";
import { isV14 } from "../session";
import { subtypesOf, world } from "../world";
import { Document, type Verdict } from "./document";
import type { ActiveEffect, Item } from "./item";
import { listed, optionalText, typed, type Fields } from "./schema";
import { prototypeFields, type TokenDocument } from "./token";
import type { User } from "./user";

const DEFAULT_ICON = "icons/svg/mystery-man.svg";

export class Actor extends Document {
  static override documentName = "Actor" as const;
  static DEFAULT_ICON = DEFAULT_ICON;
  declare readonly items: Collection<Item>;
  declare readonly effects: Collection<ActiveEffect>;
  declare prototypeToken: Data;
  declare statuses: Set<string>;
  declare overrides: Data;

  static override defineSchema(): Fields {
    return {
      ...listed(),
      ...typed("Actor"),
      img: optionalText(),
      prototypeToken: new SchemaField(prototypeFields()),
    };
  }

  static getDefaultArtwork(_data: Data): { img: string; texture: { src: string } } {
    return { img: DEFAULT_ICON, texture: { src: DEFAULT_ICON } };
  }

  static override cleanSource(data: Data, strict?: boolean): Data {
    const source = super.cleanSource(data, strict);
    const token = asData(source.prototypeToken);
    const artwork = this.getDefaultArtwork(source);
    source.img ??= artwork.img;
    token.name ||= source.name;
    asData(token.texture).src ??= source.img === artwork.img ? artwork.texture.src : source.img;
    return source;
  }

  get isToken(): boolean {
    return this.parent !== null;
  }

  get token(): TokenDocument | null {
    return this.parent as TokenDocument | null;
  }

  get itemTypes(): Record<string, Item[]> {
    return Object.fromEntries(
      subtypesOf("Item").map((type) => [type, this.items.filter((item) => item.type === type)]),
    );
  }

  get appliedEffects(): ActiveEffect[] {
    const transferred = this.items.contents.flatMap((item) =>
      item.effects.filter((effect) => effect.transfer),
    );
    return [...this.effects, ...transferred].filter((effect) => effect.active);
  }

  protected override _initialize(): void {
    super._initialize();
    this.statuses = new Set();
    this.overrides = {};
  }

  override prepareEmbeddedDocuments(): void {
    super.prepareEmbeddedDocuments();
    this.applyActiveEffects(...(isV14 ? ["initial"] : []));
  }

  applyActiveEffects(..._phase: string[]): void {
    const overrides: Data = {};
    for (const effect of this.appliedEffects) {
      for (const status of effect.statuses) this.statuses.add(status);
      for (const { key, value, adds } of effect.simpleChanges) {
        const current = getProperty(this, key);
        overrides[key] = typeof current === "number" ? Number(value) + (adds ? current : 0) : value;
        setProperty(this, key, overrides[key]);
      }
    }
    this.overrides = expandObject(overrides);
  }

  getRollData(): unknown {
    return this.system;
  }

  /** Tokens of the viewed scene only. For a world actor, its unlinked tokens count too unless `linked`. */
  getActiveTokens(linked = false, asDocuments = false): (Token | TokenDocument | null)[] {
    const isMine = (token: TokenDocument): boolean =>
      this.isToken
        ? token === this.token
        : token.actorId === this.id && (token.actorLink || !linked);
    return (world.Scene.viewed?.tokens.filter(isMine) ?? []).map((token) =>
      asDocuments ? token : token.object,
    );
  }

  /** The actor's tokens on every scene, linked or not. */
  getDependentTokens(): TokenDocument[] {
    if (this.token) return [this.token];
    return world.Scene.contents.flatMap(({ tokens }) =>
      tokens.filter(({ actorId }) => actorId === this.id),
    );
  }

  getTokenDocument(data: Data = {}, context: { parent?: Document } = {}): Promise<Document> {
    return Promise.resolve(
      new CONFIG.Token.documentClass(tokenFromActor(this.toObject(), expandObject(data)), context),
    );
  }

  async toggleStatusEffect(
    id: string,
    { active, overlay = false }: { active?: boolean; overlay?: boolean } = {},
  ): Promise<Document | boolean | undefined> {
    const status = CONFIG.statusEffects.find((candidate) => candidate.id === id);
    if (!status) throw new Error(`Invalid status ID "${id}" provided to Actor#toggleStatusEffect`);
    const present = this.effects.filter(
      (effect) => effect.statuses.size === 1 && effect.statuses.has(id),
    );
    if (present.length > 0) {
      if (active) return true;
      const ids = present.map((effect) => effect.id);
      await this.deleteEmbeddedDocuments("ActiveEffect", ids);
      return false;
    }
    if (active === false) return undefined;
    const data = {
      ...status,
      name: label(status.name),
      statuses: [id],
      flags: overlay ? { core: { overlay } } : {},
    };
    return (await this.createEmbeddedDocuments("ActiveEffect", [data], { keepId: true }))[0];
  }

  async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<unknown> {
    const path = `system.${attribute}${isBar ? ".value" : ""}`;
    const next = isDelta ? Number(getProperty(this, path)) + value : value;
    const max = Number(getProperty(this, `system.${attribute}.max`));
    const changes = { [path]: isBar ? Math.min(Math.max(next, 0), max) : next };
    const allowed = Hooks.call(
      "modifyTokenAttribute",
      { attribute, value, isDelta, isBar },
      changes,
      this,
    );
    return allowed ? this.update(changes) : this;
  }

  override async _preUpdate(changes: Data, options: Data, user: User): Verdict {
    if (!this.isToken && changes.name && this.prototypeToken.name === this.name) {
      changes.prototypeToken = { name: changes.name, ...asData(changes.prototypeToken) };
    }
    return super._preUpdate(changes, options, user);
  }
}
