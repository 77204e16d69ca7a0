import { noteChanged } from "../cards/message";
import { enqueue, isLeader } from "../commands/leader";
import { valueAt, type Data } from "../core/data";
import { SYSTEM_ID } from "../core/system";
import { findDocument, sourceOf, updateDocument, updateSource, type Doc } from "../foundry/adapter";
import { ActorModel } from "../models/base";
import { modelIn } from "../models/lookup";
import { worldRuleset } from "../ruleset";
import { redraw } from "../ui/redraw";
import { managedStatuses } from "./statuses";

/** The portrait of a new actor or item, by subtype. */
export const defaultImages: Record<string, string> = {};

/** Gives a new document those of `defaults` that its creator left out. */
function fillIn(document: Doc, given: object, defaults: Data): void {
  // Should the data arrive cleaned, Foundry's own defaults would pass for choices: its null bar gives that away.
  const chosen = valueAt(given, ["prototypeToken", "bar1", "attribute"]) === null ? {} : given;
  const missing = Object.entries(defaults).filter(
    ([path]) => valueAt(chosen, path.split(".")) === undefined,
  );
  updateSource(document, Object.fromEntries(missing));
}

function floatText(actor: Actor, text: string): void {
  if (!canvas.ready) return;
  for (const token of actor.getActiveTokens()) {
    const style = { fill: "#e5484d", stroke: "#1b1b1d", fontSize: 32 };
    if (token.visible) void canvas.interface?.createScrollingText(token.center, text, style);
  }
}

export class SystemActor extends Actor {
  static override getDefaultArtwork(
    ...args: Parameters<typeof Actor.getDefaultArtwork>
  ): ReturnType<typeof Actor.getDefaultArtwork> {
    const img = defaultImages[args[0]?.type ?? ""];
    return img ? { img, texture: { src: img } } : super.getDefaultArtwork(...args);
  }

  protected override async _preCreate(
    ...args: Parameters<Actor["_preCreate"]>
  ): Promise<boolean | void> {
    if ((await super._preCreate(...args)) === false) return false;
    fillIn(this, args[0], modelIn(this, ActorModel)?.defaults() ?? {});
  }

  protected override _onUpdate(...args: Parameters<Actor["_onUpdate"]>): void {
    super._onUpdate(...args);
    const [, options, userId] = args;
    const text = valueAt(options, [SYSTEM_ID, "float"]);
    if (typeof text === "string") floatText(this, text);
    noteChanged(this);
    redraw(options);
    this.followData(userId);
  }

  /** After a user's change to it or to its gear, has one tab bring its statuses up to date. */
  followData(userId: string): void {
    if (game.users.activeGM ? isLeader() : userId === game.user.id)
      void enqueue(() => this.reconcileStatuses());
  }

  /** Statuses are documents of their own: they follow the actor's data, and are never part of a plan. */
  async reconcileStatuses(): Promise<void> {
    const model =
      this.type in worldRuleset().actors && findDocument(this.uuid)
        ? modelIn(this, ActorModel)
        : null;
    const wanted = model?.statuses ?? [];
    for (const status of model ? managedStatuses() : []) {
      const active = wanted.includes(status);
      const overlay = status === CONFIG.specialStatusEffects.DEFEATED;
      if (active !== this.statuses.has(status))
        await super.toggleStatusEffect(status, { active, overlay });
    }
  }

  /** Toggling one of our statuses on a token changes the data that it follows. */
  override async toggleStatusEffect(
    ...args: Parameters<Actor["toggleStatusEffect"]>
  ): ReturnType<Actor["toggleStatusEffect"]> {
    const [status, options] = args;
    const active = options?.active ?? !this.statuses.has(status);
    const update = modelIn(this, ActorModel)?.statusUpdate(status, active);
    if (!update) return super.toggleStatusEffect(...args);
    await updateDocument(this, update);
    return active;
  }
}

export class SystemItem extends Item {
  static override getDefaultArtwork(
    ...args: Parameters<typeof Item.getDefaultArtwork>
  ): ReturnType<typeof Item.getDefaultArtwork> {
    const img = defaultImages[args[0]?.type ?? ""];
    return img ? { img } : super.getDefaultArtwork(...args);
  }
}

export class SystemToken extends TokenDocument {
  override prepareDerivedData(): void {
    super.prepareDerivedData();
    const base = game.actors?.get(String(sourceOf(this).actorId));
    if (modelIn(base, ActorModel)?.hasPublicBar)
      this.displayBars = CONST.TOKEN_DISPLAY_MODES.ALWAYS;
  }
}

/** The changes, besides those of actors, that the tracker and cards follow. Gear counts as its owner. */
export function watchDocuments(): void {
  const changed = ({ parent }: Item, options: object, userId: string): void => {
    if (parent) noteChanged(parent);
    if (parent instanceof SystemActor) parent.followData(userId);
    redraw(options);
  };
  Hooks.on("createItem", changed);
  Hooks.on("deleteItem", changed);
  Hooks.on("updateItem", (item, _changes, options, userId) => changed(item, options, userId));
  Hooks.on("updateScene", (_scene, _changes, options) => redraw(options));
  Hooks.on("canvasReady", () => redraw());
  Hooks.on("deleteActor", (actor) => {
    noteChanged(actor);
    redraw();
  });
  Hooks.on("deleteToken", ({ uuid, actorId }) => {
    noteChanged({ uuid: `${uuid}.Actor.${actorId}` });
    redraw();
  });
  Hooks.on("createActor", () => redraw());
}
