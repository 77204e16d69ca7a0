import * as v from "valibot";
import { noteChangedWithPartners, noteSecretsChanged } from "../cards/recent";
import { valueAt, type Data } from "../core/data";
import { SYSTEM_ID } from "../core/system";
import { sourceOf, updateSource, type Doc } from "../foundry/adapter";
import { ActorModel } from "../models/base";
import { modelIn } from "../models/lookup";
import { rulesets } from "../models/rulesets";
import { knowledgeOf } from "../secrecy/knowledge";
import { sendEdit } from "../sheets/edit-command";
import { redraw } from "../ui/redraw";
import { barCommands } from "./bars";
import { updateStatusesAfter } from "./statuses";

function defaultImage(type: string | undefined): string | undefined {
  return rulesets.map(({ defaultImages }) => defaultImages[type ?? ""]).find((image) => image);
}

/** Gives a new document those of `defaults` that its creator left out. */
function applyDefaults(document: Doc, given: object, defaults: Data): void {
  // Should the data arrive cleaned, Foundry's own defaults would pass for choices: its null bar gives that away.
  const chosen = valueAt(given, ["prototypeToken", "bar1", "attribute"]) === null ? {} : given;
  const missing = Object.entries(defaults).filter(
    ([path]) => valueAt(chosen, path.split(".")) === undefined,
  );
  updateSource(document, Object.fromEntries(missing));
}

const SCROLLING_STYLE = { fill: "#e5484d", stroke: "#1b1b1d", fontSize: 32 };

const scrollingHint = v.object({
  scrollingTexts: v.array(v.object({ actor: v.string(), text: v.string() })),
});

/** Shows over an actor's tokens the text that came with its update, if any. */
function scrollText(actor: Actor, options: object): void {
  const hints = valueAt(options, [SYSTEM_ID]);
  if (!canvas.ready || !v.is(scrollingHint, hints)) return;
  const text = hints.scrollingTexts.find((hint) => hint.actor === actor.uuid)?.text;
  if (!text || !knowledgeOf(actor).present) return;
  for (const token of actor.getActiveTokens()) {
    if (token.visible)
      void canvas.interface?.createScrollingText(token.center, text, SCROLLING_STYLE);
  }
}

/** What decides how each viewer's cards name and portray an actor. */
const NAMING_FIELDS = ["name", "img", "ownership", "prototypeToken"];

export class SystemActor extends Actor {
  static override getDefaultArtwork(
    ...args: Parameters<typeof Actor.getDefaultArtwork>
  ): ReturnType<typeof Actor.getDefaultArtwork> {
    const img = defaultImage(args[0]?.type);
    return img ? { img, texture: { src: img } } : super.getDefaultArtwork(...args);
  }

  protected override async _preCreate(
    ...args: Parameters<Actor["_preCreate"]>
  ): Promise<boolean | void> {
    if ((await super._preCreate(...args)) === false) return false;
    applyDefaults(this, args[0], modelIn(this, ActorModel)?.defaults() ?? {});
  }

  protected override _onUpdate(...args: Parameters<Actor["_onUpdate"]>): void {
    super._onUpdate(...args);
    const [changes, options, userId] = args;
    scrollText(this, options);
    if (NAMING_FIELDS.some((field) => field in changes)) noteSecretsChanged();
    noteChangedWithPartners(this);
    redraw(options);
    updateStatusesAfter(this, options, userId);
  }

  override async modifyTokenAttribute(
    ...args: Parameters<Actor["modifyTokenAttribute"]>
  ): Promise<this | undefined> {
    const [attribute, value, isDelta = false] = args;
    const send = barCommands.get(attribute);
    if (!send) return super.modifyTokenAttribute(...args);
    await send({ actor: this.uuid, value, isDelta });
    return this;
  }

  /** Foundry's own toggle, which leaves the data alone. */
  async showStatus(status: string, active: boolean): Promise<void> {
    const overlay = status === CONFIG.specialStatusEffects.DEFEATED;
    await super.toggleStatusEffect(status, { active, overlay });
  }

  /** Toggling one of our statuses on a token changes the data that it follows. */
  override async toggleStatusEffect(
    ...args: Parameters<Actor["toggleStatusEffect"]>
  ): ReturnType<Actor["toggleStatusEffect"]> {
    const [status, options] = args;
    const active = options?.active ?? !this.statuses.has(status);
    const isInData = Boolean(modelIn(this, ActorModel)?.statusUpdate(status, active));
    if (!isInData) return super.toggleStatusEffect(...args);
    const answer = await sendEdit(this.uuid, { kind: "setStatus", status, on: active });
    return answer === null ? undefined : active;
  }
}

export class SystemItem extends Item {
  static override getDefaultArtwork(
    ...args: Parameters<typeof Item.getDefaultArtwork>
  ): ReturnType<typeof Item.getDefaultArtwork> {
    const img = defaultImage(args[0]?.type);
    return img ? { img } : super.getDefaultArtwork(...args);
  }
}

export class SystemToken extends TokenDocument {
  override prepareDerivedData(): void {
    super.prepareDerivedData();
    const base = game.actors?.get(String(sourceOf(this).actorId));
    const model = modelIn(base, ActorModel);
    const { NONE, OWNER, ALWAYS } = CONST.TOKEN_DISPLAY_MODES;
    if (model?.fallbackBar && !this.bar1.attribute) {
      this.bar1.attribute = model.fallbackBar;
      if (this.displayBars === NONE) this.displayBars = OWNER;
    }
    if (model?.hasPublicNumbers) this.displayBars = ALWAYS;
  }

  /** Foundry locks a bar that no field of the schema stores. */
  override getBarAttribute(
    ...args: Parameters<TokenDocument["getBarAttribute"]>
  ): ReturnType<TokenDocument["getBarAttribute"]> {
    const bar = super.getBarAttribute(...args);
    if (bar && barCommands.has(bar.attribute)) bar.editable = true;
    return bar;
  }
}
