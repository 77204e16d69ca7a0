/** Above the board: the scene, and what can be done to the selected tokens. */
import { tokenLayer } from "../canvas";
import { CONFIG, type StatusEffect } from "../config";
import { label, say } from "../i18n";
import { currentUser, watch, world } from "../world";
import { button, byId, fill, h, icon, select, type Child } from "./dom";
import { notifications } from "./notifications";

async function addToCombat(): Promise<void> {
  const sceneId = world.Scene.viewed?.id;
  const tokens = tokenLayer.controlled
    .map((token) => token.document)
    .filter((token) => !token.inCombat);
  if (!world.Combat.viewed && !currentUser().isGM) return notifications.warn(say("NoCombat"));
  const combat =
    world.Combat.viewed ??
    (await CONFIG.Combat.documentClass.createDocuments([{ scene: sceneId, active: true }]))[0];
  const data = tokens.map(({ id, actorId, hidden }) => ({ tokenId: id, sceneId, actorId, hidden }));
  await combat?.createEmbeddedDocuments("Combatant", data);
}

function statusButton({ id, name, img }: StatusEffect): HTMLElement {
  const actors = new Set(tokenLayer.controlled.flatMap((token) => token.actor ?? []));
  const active = [...actors].some((actor) => actor.statuses.has(id));
  const toggle = (): unknown =>
    Promise.all([...actors].map((actor) => actor.toggleStatusEffect(id, { active: !active })));
  const text = label(name);
  const attributes = {
    "data-status-id": id,
    "aria-label": text,
    "data-tooltip-text": text,
    "aria-pressed": String(active),
  };
  return button(icon(img), toggle, attributes);
}

function sceneChooser(): Child {
  const { viewed } = world.Scene;
  if (!currentUser().isGM || world.Scene.size < 2)
    return h("strong", {}, viewed?.name ?? say("NoScene"));
  const options = world.Scene.map(({ id, name }): [string, string] => [id, name]);
  const menu = select(options, viewed?.id ?? "", { "aria-label": say("Scene") });
  menu.addEventListener("change", () => void world.Scene.get(menu.value)?.activate());
  return menu;
}

function selectionTools(): Child[] {
  const ids = tokenLayer.controlled.map(({ id }) => id);
  if (ids.length === 0) return [h("span", { class: "host-note" }, say("BoardHint"))];
  const statuses = CONFIG.statusEffects.filter(({ hud }) => hud !== false).map(statusButton);
  const remove = (): unknown => world.Scene.viewed?.deleteEmbeddedDocuments("Token", ids);
  return [
    h("span", { class: "status-palette" }, ...statuses),
    button(say("AddToCombat"), addToCombat, { id: "add-to-combat" }),
    currentUser().isGM && button(say("Remove"), remove, { id: "remove-tokens" }),
  ];
}

export function drawBoardTools(): void {
  watch(["view", "selection", "Scene", "ActiveEffect"], () =>
    fill(byId("board-tools"), sceneChooser(), ...selectionTools()),
  );
}
