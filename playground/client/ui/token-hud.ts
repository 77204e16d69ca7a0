/** `canvas.hud.token`: the controls around a token that its owner has right-clicked. */
import type { Data } from "../../shared/data";
import { ApplicationV2 } from "../apps/application";
import { tokenLayer, type Token } from "../canvas";
import { CONFIG, type StatusEffect } from "../config";
import { label, say } from "../i18n";
import { currentUser, world } from "../world";
import { button, byId, glyph, h, icon, named, type Child } from "./dom";
import { notifications } from "./notifications";

async function toggleCombat({ document: { inCombat } }: Token): Promise<unknown> {
  const sceneId = world.Scene.viewed?.id;
  const tokens = tokenLayer.controlled
    .map((token) => token.document)
    .filter((token) => token.inCombat === inCombat);
  if (inCombat)
    return world.Combat.viewed?.deleteEmbeddedDocuments(
      "Combatant",
      tokens.flatMap(({ combatant }) => combatant?.id ?? []),
    );
  if (!world.Combat.viewed && !currentUser().isGM) return notifications.warn(say("NoCombat"));
  const combat =
    world.Combat.viewed ??
    (await CONFIG.Combat.documentClass.createDocuments([{ scene: sceneId, active: true }]))[0];
  const data = tokens.map(({ id, actorId, hidden }) => ({ tokenId: id, sceneId, actorId, hidden }));
  return combat?.createEmbeddedDocuments("Combatant", data);
}

/** The tokens' combatants stay as they are. */
function toggleHidden({ document: { hidden } }: Token): unknown {
  const updates = tokenLayer.controlled.map(({ id }) => ({ _id: id, hidden: !hidden }));
  return world.Scene.viewed?.updateEmbeddedDocuments("Token", updates);
}

/** `5` and `=-5` are values; `+5` and `-5` are changes. */
function barInput({ document, actor }: Token, name: string): Child {
  const bar = document.getBarAttribute(name);
  if (!bar) return h("span");
  const input = h("input", {
    type: "text",
    name,
    value: bar.value,
    disabled: !bar.editable,
    "aria-label": say(`Bar.${name}`),
  });
  input.addEventListener("focus", () => input.select());
  input.addEventListener("keydown", ({ key }) => key === "Enter" && input.blur());
  input.addEventListener("change", () => {
    const text = input.value.trim();
    const value = Number(text.replace(/^=/, ""));
    input.value = String(bar.value);
    if (text && Number.isFinite(value))
      void actor?.modifyTokenAttribute(
        bar.attribute,
        value,
        /^[+-]/.test(text),
        bar.type === "bar",
      );
  });
  return input;
}

function statusButton({ actor }: Token, { id, name, img }: StatusEffect): HTMLElement {
  const state = { "data-status-id": id, "aria-pressed": String(actor?.statuses.has(id)) };
  const element = button(icon(img), () => actor?.toggleStatusEffect(id), {
    class: "effect-control",
    ...state,
    ...named(label(name)),
  });
  element.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    void actor?.toggleStatusEffect(id, { overlay: true });
  });
  return element;
}

export class TokenHUD extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = { id: "token-hud", window: { frame: false } };
  object: Token | undefined;

  async bind(token: Token): Promise<void> {
    this.object = token;
    await this.render({ force: true });
  }

  /** Tells whether it was open. */
  dismiss(): boolean {
    const wasOpen = this.object !== undefined;
    this.object = undefined;
    void this.close();
    return wasOpen;
  }

  /** Follows its token, but leaves a bar alone while it is being typed in. */
  refresh(): void {
    if (!this.object?.controlled || !this.object.isVisible) this.dismiss();
    else if (this.rendered && !this.element.querySelector("input:focus")) void this.render();
  }

  protected override _canRender(): false | undefined {
    return this.object ? undefined : false;
  }

  protected override _renderHTML(): Promise<HTMLElement> {
    return Promise.resolve(this.object ? this.#controls(this.object) : h("div"));
  }

  #controls(token: Token): HTMLElement {
    const control = (name: string, text: string, on: boolean, run: () => unknown): HTMLElement =>
      button(glyph(name), run, {
        "data-control": name,
        "aria-pressed": String(on),
        ...named(say(text)),
      });
    const { hidden, inCombat } = token.document;
    const statuses = token.actor ? CONFIG.statusEffects.filter(({ hud }) => hud !== false) : [];
    const box =
      byId("tokens").querySelector(`[data-token-id="${token.id}"]`)?.getBoundingClientRect() ??
      new DOMRect();
    return h(
      "div",
      {
        class: "hud-frame",
        style: `left: ${box.left}px; top: ${box.top}px; width: ${box.width}px; height: ${box.height}px`,
      },
      h(
        "div",
        { class: "col left" },
        currentUser().isGM && control("hide", "Hide", hidden, () => toggleHidden(token)),
        control("target", "Target", token.isTargeted, () =>
          token.setTarget(!token.isTargeted, { releaseOthers: false }),
        ),
        control("combat", "InCombat", inCombat, () => toggleCombat(token)),
      ),
      h("div", { class: "col middle" }, barInput(token, "bar2"), barInput(token, "bar1")),
      h(
        "div",
        { class: "col right status-effects" },
        ...statuses.map((status) => statusButton(token, status)),
      ),
    );
  }
}
