import {
  awaitedAmong,
  noteChanged,
  noteChangedWithPartners,
  noteComeOrGone,
  noteSecretsChanged,
} from "../cards/recent";
import { isStatusIcon } from "../effects/active-effects";
import { showRowsOfShownToken } from "../secrecy/reveal-rows";
import { redraw } from "../ui/redraw";
import { hasOwnState } from "./in-play";
import { mayDiverge, updateStatusesAfter, updateStatusesOfHeld } from "./statuses";

/** Treats a change to an item as a change to the actor that holds it. */
function itemChanged({ parent }: Item, options: object, userId: string): void {
  if (parent) noteChanged(parent);
  if (parent) updateStatusesAfter(parent, options, userId);
  redraw(options);
}

/** Treats a change to an Active Effect as a change to its actor. Our own status icons follow one, and are none. */
function effectChanged(effect: ActiveEffect, options: object, userId: string): void {
  const { parent } = effect;
  const actor = parent instanceof Item ? parent.parent : parent;
  if (!actor || isStatusIcon(effect)) return;
  noteChangedWithPartners(actor);
  updateStatusesAfter(actor, options, userId);
  redraw(options);
}

function tokenDeleted(token: TokenDocument): void {
  noteComeOrGone({ uuid: `${token.uuid}.Actor.${token.actorId}` });
  if (hasOwnState(token)) updateStatusesOfHeld(token.actor);
  redraw();
}

/** What a combatant has spent this round bears on the answers that cards offer it. */
function actionsChanged(combatants: Combatant[], options: object): void {
  const awaited = awaitedAmong(combatants.flatMap(({ actor }) => actor?.uuid ?? []));
  for (const uuid of awaited) noteChanged({ uuid });
  if (awaited.length > 0) redraw(options);
}

/** What decides how much players know of an actor, on its token or its row in the tracker. */
const SECRECY_FIELDS = ["hidden", "name", "displayName", "disposition", "texture"];

function standingChanged(changes: object): void {
  if (!SECRECY_FIELDS.some((field) => field in changes)) return;
  noteSecretsChanged();
  redraw();
}

/** The changes, besides updates of actors, that the tracker and cards follow. */
export function watchDocuments(): void {
  Hooks.on("createItem", itemChanged);
  Hooks.on("deleteItem", (item, options, userId) => {
    itemChanged(item, options, userId);
    updateStatusesOfHeld(item.parent);
  });
  Hooks.on("updateItem", (item, _changes, options, userId) => itemChanged(item, options, userId));
  Hooks.on("createActiveEffect", effectChanged);
  Hooks.on("deleteActiveEffect", effectChanged);
  Hooks.on("updateActiveEffect", (effect, _changes, options, userId) =>
    effectChanged(effect, options, userId),
  );
  Hooks.on("updateScene", (_scene, _changes, options) => redraw(options));
  Hooks.on("updateCombatant", (combatant, changes, options) => {
    if ("system" in changes) actionsChanged([combatant], options);
    standingChanged(changes);
  });
  Hooks.on("updateCombat", ({ combatants }, changes, options) => {
    if ("round" in changes) actionsChanged(combatants.contents, options);
  });
  Hooks.on("updateToken", (token, changes, _options, userId) => {
    showRowsOfShownToken(token, changes, userId);
    standingChanged(changes);
  });
  Hooks.on("targetToken", (user) => {
    if (user === game.user) redraw();
  });
  Hooks.on("canvasReady", () => redraw());
  Hooks.on("createActor", (actor, options, userId) => {
    noteComeOrGone(actor);
    updateStatusesAfter(actor, options, userId);
    updateStatusesOfHeld(actor);
    redraw();
  });
  Hooks.on("deleteActor", (actor) => {
    noteComeOrGone(actor);
    updateStatusesOfHeld(actor);
    redraw();
  });
  Hooks.on("createToken", (token, options, userId) => {
    if (mayDiverge(token) && token.actor) updateStatusesAfter(token.actor, options, userId);
  });
  Hooks.on("deleteToken", tokenDeleted);
  Hooks.on("deleteScene", ({ tokens }) => tokens.forEach(tokenDeleted));
}
