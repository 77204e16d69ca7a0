import { asData } from "../../shared/data";
import { OWNERSHIP_LEVELS, USER_ROLES } from "../../shared/permissions";
import type { Token } from "../canvas";
import { ObjectField } from "../data/fields";
import { session } from "../session";
import { readSetting } from "../settings";
import { currentUser, world } from "../world";
import type { Actor } from "./actor";
import { Document } from "./document";
import { common, IdField, name, number, type Fields } from "./schema";

class UserTargets extends Set<Token> {
  get ids(): string[] {
    return [...this].map((token) => token.id);
  }

  first(): Token | undefined {
    return [...this][0];
  }
}

export class User extends Document {
  static override documentName = "User" as const;
  declare role: number;
  declare hotbar: Record<string, string | null>;
  active = false;
  readonly targets = new UserTargets();

  static override defineSchema(): Fields {
    const hotbar = new ObjectField();
    return {
      ...common(),
      name: name(),
      role: number(USER_ROLES.PLAYER),
      character: new IdField(),
      hotbar,
    };
  }

  /** Looked up on each read, since users load before actors. */
  get character(): Actor | null {
    return world.Actor.get(this._source.character as string | null) ?? null;
  }

  set character(_id: unknown) {}

  get isGM(): boolean {
    return this.role >= USER_ROLES.ASSISTANT;
  }

  get isActiveGM(): boolean {
    return world.User.activeGM === this;
  }

  get isSelf(): boolean {
    return this.id === session.userId;
  }

  /** The setting `core.permissions` lists the roles that have each permission. GMs have them all. */
  can(permission: string): boolean {
    const roles = asData(readSetting("core.permissions"))[permission];
    return this.isGM || (Array.isArray(roles) && roles.includes(this.role));
  }

  override getUserLevel(user: User = currentUser()): number {
    return user === this ? OWNERSHIP_LEVELS.OWNER : OWNERSHIP_LEVELS.NONE;
  }

  assignHotbarMacro(macro: Document | null, slot: number | string): Promise<unknown> {
    return this.update({ [`hotbar.${slot}`]: macro?.id ?? null });
  }
}
