import { applyChanges, randomID, type Data } from "../../shared/data";
import { OWNERSHIP_LEVELS } from "../../shared/permissions";
import type { Action } from "../../shared/protocol";
import { CONFIG } from "../config";
import { BooleanField } from "../data/fields";
import { Roll } from "../dice/roll";
import { say } from "../i18n";
import { currentUser, manifest, world } from "../world";
import type { Actor } from "./actor";
import type { Combat } from "./combat";
import { Document } from "./document";
import { common, IdField, optionalNumber, optionalText, text, typed, type Fields } from "./schema";
import type { TokenDocument } from "./token";
import type { User } from "./user";

function combatantsAfter(combat: Combat, action: Action, entries: Data[]): Data[] {
  const stored = combat.combatants.map((combatant) => combatant.toObject());
  const entryFor = ({ _id }: Data): Data | undefined => entries.find((entry) => entry._id === _id);
  if (action === "create") return [...stored, ...entries];
  if (action === "delete") return stored.filter((combatant) => !entryFor(combatant));
  return stored.map((combatant) => applyChanges(combatant, entryFor(combatant) ?? {}));
}

export class Combatant extends Document {
  static override documentName = "Combatant" as const;
  declare actorId: string | null;
  declare tokenId: string | null;
  declare sceneId: string | null;
  declare initiative: number | null;
  declare hidden: boolean;
  declare defeated: boolean;

  static override defineSchema(): Fields {
    return {
      ...common(),
      ...typed("Combatant", "base"),
      actorId: new IdField(),
      tokenId: new IdField(),
      sceneId: new IdField(),
      name: text(),
      img: optionalText(),
      initiative: optionalNumber(),
      hidden: new BooleanField(),
      defeated: new BooleanField(),
    };
  }

  /**
   * When combatants change, `turn` is rewritten in the same write so as to stay on the same one, or on the next if
   * that one goes. No `updateCombat` hook tells of it. An update carries it even when it stays the same.
   */
  static override extraOptions(action: Action, entries: Data[], parent: Document | null): Data {
    const combat = parent as Combat;
    if (combat.turn === null || !combat.combatant) return {};
    // Ids settle ties in the order, so new combatants need theirs now.
    for (const entry of entries) entry._id ??= randomID();
    const combatants = combatantsAfter(combat, action, entries);
    const { turns } = new CONFIG.Combat.documentClass({
      ...combat.toObject(),
      combatants,
    }) as Combat;
    const places = combat.turns
      .slice(combat.turn)
      .map(({ id }) => turns.findIndex((other) => other.id === id));
    const turn = places.find((place) => place >= 0) ?? 0;
    return {
      ...(action === "create" && { keepId: true }),
      ...((action === "update" || turn !== combat.turn) && { combatTurn: turn }),
    };
  }

  get combat(): Document | null {
    return this.parent;
  }

  get token(): TokenDocument | null {
    const sceneId = this.sceneId ?? (this.parent?._source.scene as string | null);
    return world.Scene.get(sceneId)?.tokens.get(this.tokenId) ?? null;
  }

  get actor(): Actor | null {
    return this.token ? this.token.actor : (world.Actor.get(this.actorId) ?? null);
  }

  get players(): User[] {
    return world.User.players.filter((user) => this.testUserPermission(user, "OWNER"));
  }

  get isNPC(): boolean {
    return !this.hasPlayerOwner;
  }

  get isDefeated(): boolean {
    return (
      this.defeated || (this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED) ?? false)
    );
  }

  override get visible(): boolean {
    return !this.hidden || this.isOwner;
  }

  override getUserLevel(user: User = currentUser()): number {
    return this.actor?.getUserLevel(user) ?? OWNERSHIP_LEVELS.NONE;
  }

  override prepareDerivedData(): void {
    this.name ||= this.token?.name ?? this.actor?.name ?? say("UnknownCombatant");
    this.img ??= this.token?.texture.src ?? this.actor?.img ?? "icons/svg/mystery-man.svg";
  }

  _getInitiativeFormula(): string {
    return CONFIG.Combat.initiative.formula ?? manifest.initiative ?? "0";
  }

  getInitiativeRoll(formula?: string): Roll {
    return Roll.create(formula ?? this._getInitiativeFormula());
  }
}
