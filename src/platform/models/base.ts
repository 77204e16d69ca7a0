import type { Data } from "../core/data";
import type { Phrase } from "../core/refusal";
import { FORMAT_VERSION } from "../core/system";
import { boolean, group, html, list, maybe, modelOf, text, whole, withFields } from "./fields";

export const versioned = {
  version: whole(FORMAT_VERSION),
  /** Set while data that was migrated or repaired on loading has yet to be stored. `reset` lists the repaired fields. */
  unsaved: maybe(group({ reset: list(text()) })),
};

/** What the platform asks of an actor, whatever its ruleset. */
export abstract class ActorModel extends withFields(modelOf<Actor>(), {
  ...versioned,
  /** Whether the GM has marked the character as away from the table, which keeps it out of default lists. */
  absent: boolean(),
}) {
  /** The ids of the token statuses that follow from the actor's data. */
  abstract get statuses(): string[];

  /** All the statuses that its tokens show. Sheets and rows list `statuses` alone, and tell of the others in their own way. */
  get tokenStatuses(): string[] {
    return this.statuses;
  }

  /** Whether other actors may list this one among their `tiedActors`. */
  get canBeTied(): boolean {
    return false;
  }

  /** The UUIDs of the other actors whose statuses may rest on this one or on its items, as one that it grips. */
  get tiedActors(): string[] {
    return [];
  }

  /** Whether the tracker skips this actor. */
  abstract get isOut(): boolean;

  /** The update that gives or takes a status toggled on the token, or null if its data does not hold that one. */
  abstract statusUpdate(status: string, active: boolean): Data | null;

  /** The macro that dropping the actor on the hotbar makes, or null for one that opens its sheet. */
  get macro(): ApiCall | null {
    return null;
  }

  /** Whether the actor can join a fight or be a target, rather than be carried. */
  get hasBody(): boolean {
    return true;
  }

  /** The actors that are tied to this very one, and not to its tokens or copies, such as a god-weapon to its bearer. */
  get partners(): Actor[] {
    return [];
  }

  /** Whether a player who may not own the actor acts for it just now, as a god-weapon's does once it holds the reins. */
  isLentTo(_user: User): boolean {
    return false;
  }

  /** The fields that a fight changes, which make no copy worth keeping. A dotted one is in each row of a list. */
  get marksOfPlay(): string[] {
    return [];
  }

  /** The fields of its `system` data that importing a file over the actor leaves as they are. */
  get keptOnImport(): Data {
    return {};
  }

  /** Refuses an item of its ruleset for which the actor has no place. */
  requirePlaceFor(_item: Item): void {}

  /** Whether the actor's tokens or copies in a combat share a row and a turn. */
  get formsBands(): boolean {
    return false;
  }

  /** What a new actor starts with besides its model's data, as dotted paths. */
  abstract defaults(): Data;

  /** Checks or rewrites what is typed in the field at `path`. May refuse. */
  parseTyped(_path: string, typed: string): string {
    return typed;
  }

  /** Refuses `system` data, fresh from a sheet's edit of `path`, whose fields do not agree with each other. */
  checkEdited(_system: unknown, _path: string): void {}

  /** The paths that only the GM edits, with all that lies under them. */
  get gmFields(): readonly string[] {
    return [];
  }

  /** What to call a row of one of its lists that has no name of its own. */
  rowName(_list: string, _row: string): Phrase | string | null {
    return null;
  }

  /** Whether every player knows the name and the portrait on the actor's sheet, whatever its token shows. */
  get hasPublicName(): boolean {
    return false;
  }

  /** Whether every player may know the actor's numbers and see its token bar, whatever the token says. */
  get hasPublicNumbers(): boolean {
    return false;
  }

  /** The bar that owners see on a token for which none was chosen. */
  get fallbackBar(): string | null {
    return null;
  }
}

/** A macro to come: a function of `game.system.api`, such as `metal.attack`, and its argument. */
export interface ApiCall {
  call: string;
  input: Data;
}

export abstract class ItemModel extends withFields(modelOf<Item>(), {
  ...versioned,
  notes: html(),
}) {
  /** Whether the item is a thing, which changes hands where any other would be copied. */
  get isThing(): boolean {
    return false;
  }

  /** The fields that change as a thing is handed over, such as no longer being worn. May refuse. */
  asGiven(): Data {
    return {};
  }

  /** As for an actor: the fields that a fight changes. */
  get marksOfPlay(): string[] {
    return [];
  }

  /** What a new row of one of its lists holds, besides its id and its fields' defaults. */
  newRow(_list: string): Data {
    return {};
  }

  /** Checks or rewrites the text typed in the field at `path`, such as `system.damage`. May refuse. */
  parseTyped(_path: string, typed: string): string {
    return typed;
  }

  /** Refuses `system` data, fresh from a sheet's edit, whose fields do not agree with each other. */
  checkEdited(_system: unknown): void {}

  /** The macro that dropping the item on the hotbar makes, or null for Foundry's own. */
  get macro(): ApiCall | null {
    return null;
  }
}

export const MAX_QUANTITY = 9999;

/** Several things alike, which are given by the number. */
export abstract class StackModel extends withFields(ItemModel, {
  quantity: whole(1, 0, MAX_QUANTITY),
}) {
  override get isThing(): boolean {
    return true;
  }
}
