/** Above the board: the scene, and a reminder of the gestures. */
import { tokenLayer } from "../canvas";
import { say } from "../i18n";
import { currentUser, watch, world } from "../world";
import { button, byId, fill, h, select, type Child } from "./dom";

function sceneChooser(): Child {
  const { viewed } = world.Scene;
  if (!currentUser().isGM || world.Scene.size < 2)
    return h("strong", {}, viewed?.name ?? say("NoScene"));
  const options = world.Scene.map(({ id, name }): [string, string] => [id, name]);
  const menu = select(options, viewed?.id ?? "", { "aria-label": say("Scene") });
  menu.addEventListener("change", () => void world.Scene.get(menu.value)?.activate());
  return menu;
}

function removeButton(): Child {
  const ids = tokenLayer.controlled.map(({ id }) => id);
  const remove = (): unknown => world.Scene.viewed?.deleteEmbeddedDocuments("Token", ids);
  return (
    currentUser().isGM && ids.length > 0 && button(say("Remove"), remove, { id: "remove-tokens" })
  );
}

export function drawBoardTools(): void {
  const hint = h("span", { class: "host-note" }, say("BoardHint"));
  watch(["view", "selection", "Scene"], () =>
    fill(byId("board-tools"), sceneChooser(), hint, removeButton()),
  );
}
