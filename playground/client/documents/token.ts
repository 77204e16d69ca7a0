import { asData, deepClone, getProperty, type Data } from "../../shared/data";
import { OWNERSHIP_LEVELS } from "../../shared/permissions";
import {
  actorWithDelta,
  DEFAULT_LEVEL,
  TOKEN_DISPLAY_MODES,
  TOKEN_DISPOSITIONS,
} from "../../shared/tokens";
import { releaseToken, Token } from "../canvas";
import { CONFIG } from "../config";
import { BooleanField, NumberField, ObjectField, SchemaField, StringField } from "../data/fields";
import { DataModel } from "../data/model";
import { guarded } from "../hooks";
import { isV14, session } from "../session";
import { strict } from "../strict";
import { currentUser, manifest, world } from "../world";
import type { Actor } from "./actor";
import type { Combatant } from "./combatant";
import { Document, type Verdict } from "./document";
import type { Scene } from "./scene";
import { common, IdField, number, optionalText, text, type Fields } from "./schema";
import type { User } from "./user";

export interface BarAttribute {
  type: "bar" | "value";
  attribute: string;
  value: number;
  max?: number;
  editable: boolean;
}

export function prototypeFields(): Fields {
  const among = (choices: Record<string, number>, initial: number): NumberField =>
    new NumberField({ required: true, choices: Object.values(choices), initial });
  const bar = (initial: () => string | null): SchemaField =>
    new SchemaField({
      attribute: new StringField({ required: true, nullable: true, blank: false, initial }),
    });
  return {
    name: text(),
    actorLink: new BooleanField(),
    appendNumber: new BooleanField(),
    lockRotation: new BooleanField(),
    width: number(1),
    height: number(1),
    texture: new SchemaField({ src: optionalText() }),
    sight: new ObjectField(),
    disposition: among(TOKEN_DISPOSITIONS, TOKEN_DISPOSITIONS.HOSTILE),
    displayName: among(TOKEN_DISPLAY_MODES, TOKEN_DISPLAY_MODES.NONE),
    displayBars: among(TOKEN_DISPLAY_MODES, TOKEN_DISPLAY_MODES.NONE),
    bar1: bar(() => manifest.primaryTokenAttribute ?? null),
    bar2: bar(() => null),
    flags: new ObjectField(),
  };
}

export class TokenDocument extends Document {
  static override documentName = "Token" as const;
  declare actorId: string | null;
  declare actorLink: boolean;
  declare x: number;
  declare y: number;
  declare width: number;
  declare height: number;
  declare hidden: boolean;
  declare disposition: number;
  declare displayName: number;
  declare level: string | null | undefined;
  declare displayBars: number;
  declare texture: { src: string | null };
  #synthetic: Actor | undefined;
  #object: Token | undefined;

  static override defineSchema(): Fields {
    return {
      ...prototypeFields(),
      ...common(),
      actorId: new IdField(),
      delta: new ObjectField(),
      x: number(0),
      y: number(0),
      elevation: number(0),
      hidden: new BooleanField(),
      // A token that was stored before v14 is on the default level.
      ...(isV14 && {
        level: Object.assign(new IdField(), {
          initial: ({ _id }: Data) => (_id ? DEFAULT_LEVEL : null),
        }),
      }),
    };
  }

  get baseActor(): Actor | undefined {
    return world.Actor.get(this.actorId);
  }

  get isLinked(): boolean {
    return this.actorLink;
  }

  get actor(): Actor | null {
    const base = this.baseActor;
    if (!base || this.actorLink) return base ?? null;
    return (this.#synthetic ??= new CONFIG.Actor.documentClass(this.actorData(base), {
      parent: this,
      strict: false,
    }) as Actor);
  }

  /** What this token stores of its actor. No model cleans or migrates it. */
  get delta(): object | null {
    if (this.actorLink) return null;
    const blank = { _id: this.id, system: {}, items: [], effects: [], flags: {} };
    const _source = { ...blank, ...asData(this._source.delta) };
    return strict("TokenDocument#delta", {
      id: this.id,
      _source,
      system: deepClone(_source.system),
      flags: deepClone(_source.flags),
      toObject: (): Data => deepClone(_source),
      updateSource: (delta: Data): Data => this.updateSource({ delta }),
    });
  }

  set delta(_stored: unknown) {}

  /** Only the tokens of the viewed scene, and in v14 of its first level, have a placeable. */
  get object(): Token | null {
    const scene = world.Scene.viewed;
    return this.parent === scene && this.level === scene.levels?.contents[0]?.id
      ? (this.#object ??= new Token(this))
      : null;
  }

  get combatant(): Combatant | null {
    return (
      world.Combat.viewed?.combatants.find((combatant) => combatant.tokenId === this.id) ?? null
    );
  }

  get inCombat(): boolean {
    return this.combatant !== null;
  }

  private actorData(base: Actor): Data {
    return actorWithDelta(base._source, this._source.delta);
  }

  /** Shows a change of the base actor through this token's delta. */
  followBaseActor(actorId: string | null): void {
    const base = this.baseActor;
    if (!base || actorId !== this.actorId || !this.#synthetic) return;
    guarded(`the actor of ${this.uuid}`, () =>
      this.#synthetic?.updateSource(this.actorData(base), { recursive: false }),
    );
    this.#synthetic.render();
  }

  override getEmbeddedDocument(name: string, id: string): Document | undefined {
    return name === "Actor" && !this.actorLink && id === this.actorId
      ? (this.actor ?? undefined)
      : undefined;
  }

  override getUserLevel(user: User = currentUser()): number {
    return this.baseActor?.getUserLevel(user) ?? OWNERSHIP_LEVELS.NONE;
  }

  /** The HUD lets a bar be typed in only if a number field of the schema stores it. */
  getBarAttribute(
    bar: string,
    { alternative }: { alternative?: string } = {},
  ): BarAttribute | null {
    const attribute = alternative ?? (getProperty(this, `${bar}.attribute`) as string | null);
    const data = attribute ? getProperty(this.actor?.system, attribute) : undefined;
    if (!attribute || data === undefined || data === null) return null;
    const system = this.actor?.system;
    const isStored = (path: string): boolean =>
      !(system instanceof DataModel) || system.schema.getField(path) instanceof NumberField;
    if (typeof data === "number")
      return { type: "value", attribute, value: data, editable: isStored(attribute) };
    const { value, max } = data as Data;
    if (value === undefined || max === undefined) return null;
    return {
      type: "bar",
      attribute,
      value: Number(value),
      max: Number(max),
      editable: isStored(`${attribute}.value`),
    };
  }

  override async _preCreate(data: Data, options: Data, user: User): Verdict {
    if (this.level === null)
      this.updateSource({ level: (this.parent as Scene).levels?.contents[0]?.id });
    return super._preCreate(data, options, user);
  }

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    if ("actorId" in changes || "actorLink" in changes) this.#synthetic = undefined;
    if ("delta" in changes) this.followBaseActor(this.actorId);
    super._onUpdate(changes, options, userId);
  }

  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    if (this.#object) releaseToken(this.#object);
    for (const app of Object.values(this.#synthetic?.apps ?? {})) void app.close();
    if (userId !== session.userId) return;
    for (const combat of world.Combat) {
      const ids = combat.combatants
        .filter(({ tokenId }) => tokenId === this.id)
        .map(({ id }) => id);
      void combat.deleteEmbeddedDocuments("Combatant", ids);
    }
  }
}
