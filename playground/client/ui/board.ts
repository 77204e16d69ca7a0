/** The board: tokens to select, target, move and open. */
import type { Data } from "../../shared/data";
import { TOKEN_DISPLAY_MODES, tokenFromActor } from "../../shared/tokens";
import { canvas, tokenLayer, type Token } from "../canvas";
import { say } from "../i18n";
import { isTyping } from "../keybindings";
import { currentUser, watch, world } from "../world";
import { importToWorld } from "./directory";
import { byId, closest, fill, followPointer, h, icon, onDrop } from "./dom";
import { TokenHUD } from "./token-hud";
import { ui } from "./ui";

/** Cells across the board at the least; a scene with tokens further out is shown smaller. */
const MIN_COLUMNS = 9;
const MIN_ROWS = 7;

const elements = new Map<Token, HTMLElement>();
let scale = 1;
/** The board's size, kept so that a redraw forces no layout. */
let room = { width: 900, height: 700 };

const gridSize = (): number => world.Scene.viewed?.grid.size ?? 100;

/** The class of what this user is shown under a display mode, or null if they are shown nothing. */
function displayClass(token: Token, mode: number): string | null {
  const { ALWAYS, HOVER, OWNER, OWNER_HOVER, CONTROL } = TOKEN_DISPLAY_MODES;
  if (mode === ALWAYS || (mode === OWNER && token.isOwner)) return "";
  if (mode === HOVER || (mode === OWNER_HOVER && token.isOwner)) return "on-hover";
  return mode === CONTROL && token.controlled ? "" : null;
}

function barOf(token: Token, name: string): HTMLElement | false {
  const display = displayClass(token, token.document.displayBars);
  const bar = token.document.getBarAttribute(name);
  if (display === null || !bar?.max) return false;
  const level = h("span", { style: `width: ${Math.min(100, (100 * bar.value) / bar.max)}%` });
  return h(
    "span",
    { class: `token-bar ${name} ${display}`, "data-value": bar.value, "data-max": bar.max },
    level,
  );
}

function statusesOf(token: Token): HTMLElement {
  const effects = token.actor?.appliedEffects.filter((effect) => effect.statuses.size > 0) ?? [];
  const icons = effects.map(({ img, name, statuses }) =>
    h("img", { src: img, alt: name, "data-status": [...statuses].join(" "), draggable: "false" }),
  );
  return h("span", { class: "token-statuses" }, ...icons);
}

function startMove(press: PointerEvent, token: Token, element: HTMLElement): void {
  if (press.button !== 0 || !token.isOwner) return;
  const { x, y } = token.document;
  const snap = (pixels: number): number =>
    Math.max(0, Math.round(pixels / gridSize()) * gridSize());
  let place = { x, y };
  followPointer(
    press,
    (dx, dy) => {
      if (Math.hypot(dx, dy) < 5) return;
      place = { x: snap(x + dx / scale), y: snap(y + dy / scale) };
      Object.assign(element.style, { left: `${place.x}px`, top: `${place.y}px` });
    },
    () => void (place.x !== x || place.y !== y ? token.document.update(place) : undefined),
  );
}

const toggleTarget = (token: Token, keep: boolean): void =>
  token.setTarget(!token.isTargeted, { releaseOthers: !keep });

function toggleHUD(token: Token): void {
  if (canvas.hud.token?.object === token) return void canvas.hud.token.dismiss();
  if (!token.controlled) token.control();
  void canvas.hud.token?.bind(token);
}

function createToken(token: Token): HTMLElement {
  const element = h("button", { type: "button", class: "token", "data-token-id": token.id });
  element.addEventListener("pointerdown", (event) => startMove(event, token, element));
  element.addEventListener("click", ({ shiftKey }) => {
    if (ui.controls?.tool?.name === "target") toggleTarget(token, shiftKey);
    else if (shiftKey && token.controlled) token.release();
    else token.control({ releaseOthers: !shiftKey });
  });
  element.addEventListener(
    "dblclick",
    () => void (token.actor?.visible && token.actor.sheet?.render({ force: true })),
  );
  element.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    if (token.isOwner && !event.shiftKey) toggleHUD(token);
    else toggleTarget(token, event.shiftKey);
  });
  elements.set(token, element);
  byId("tokens").append(element);
  return element;
}

/** The element itself is kept, so that focus and a double click outlive a redraw. */
function drawToken(token: Token): void {
  const element = elements.get(token) ?? createToken(token);
  const { x, y, width, height, name, texture, hidden, disposition } = token.document;
  const size = gridSize();
  element.style.cssText = `left: ${x}px; top: ${y}px; width: ${width * size}px; height: ${height * size}px`;
  // A name that this user is not shown is nowhere in the page.
  const display = displayClass(token, token.document.displayName);
  element.ariaLabel = display !== null || token.isOwner ? name : say("Token");
  Object.assign(element.dataset, { disposition, actorUuid: token.actor?.uuid ?? "" });
  element.classList.toggle("controlled", token.controlled);
  element.classList.toggle("targeted", token.isTargeted);
  element.classList.toggle("concealed", hidden);
  fill(
    element,
    icon(texture.src ?? "icons/svg/mystery-man.svg"),
    statusesOf(token),
    barOf(token, "bar1"),
    barOf(token, "bar2"),
    display !== null && h("span", { class: `token-name ${display}` }, name),
  );
}

function drawTokens(): void {
  const shown = new Set(tokenLayer.placeables.filter((token) => token.isVisible));
  for (const [token, element] of elements) {
    if (shown.has(token)) continue;
    element.remove();
    elements.delete(token);
  }
  shown.forEach(drawToken);

  const size = gridSize();
  const right = Math.max(MIN_COLUMNS * size, ...[...shown].map(({ center }) => center.x + size));
  const bottom = Math.max(MIN_ROWS * size, ...[...shown].map(({ center }) => center.y + size));
  scale = Math.min(room.width / right, room.height / bottom);
  byId("board").style.cssText = `--scale: ${scale}; --cell: ${size * scale}px`;
  canvas.hud.token?.refresh();
}

async function dropActor(data: Data, event: DragEvent): Promise<void> {
  const scene = world.Scene.viewed;
  const actor = scene && data.type === "Actor" && currentUser().isGM && (await importToWorld(data));
  if (!actor) return;
  const { left, top } = byId("board").getBoundingClientRect();
  const cell = (pixels: number): number => Math.floor(pixels / scale / gridSize()) * gridSize();
  const token = tokenFromActor(actor.toObject(), {
    x: cell(event.clientX - left),
    y: cell(event.clientY - top),
  });
  if (token.appendNumber && !token.actorLink) {
    token.name = `${String(token.name)} (${scene.tokens.filter(({ actorId }) => actorId === actor.id).length + 1})`;
  }
  await scene.createEmbeddedDocuments("Token", [token]);
}

export function drawBoard(): void {
  const board = byId("board");
  onDrop(board, dropActor);
  board.addEventListener(
    "click",
    (event) => void (closest(event, ".token") ?? tokenLayer.releaseAll()),
  );
  canvas.hud.token = new TokenHUD();
  new ResizeObserver(([entry]) => {
    room = entry?.contentRect ?? room;
    drawTokens();
  }).observe(board);
  window.addEventListener("keydown", (event) => {
    if (event.code !== "KeyT" || isTyping(event)) return;
    const find = (state: string): Token | undefined =>
      [...elements].find(([, element]) => element.matches(state))?.[0];
    const token = find(":hover") ?? find(":focus");
    if (token) toggleTarget(token, event.shiftKey);
  });
  watch(
    ["view", "selection", "Scene", "Token", "Actor", "Item", "ActiveEffect", "Combat", "Combatant"],
    drawTokens,
  );
}
