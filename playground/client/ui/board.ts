/** The board: tokens to select, target, move and open. */
import type { Data } from "../../shared/data";
import { TOKEN_DISPLAY_MODES, tokenFromActor } from "../../shared/tokens";
import { canvas, tokenLayer, type Token } from "../canvas";
import { Hooks } from "../hooks";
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
/** What each element last showed, so that a change to one token does not draw them all. */
const drawnViews = new WeakMap<HTMLElement, string>();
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

interface BarView {
  name: string;
  display: string;
  value: number;
  max: number;
}

/** All that this user is shown of a token. */
interface TokenView {
  style: string;
  label: string;
  data: { disposition: number; actorUuid: string };
  marks: Record<string, boolean>;
  image: string;
  statuses: { src: string | null; alt: string; "data-status": string }[];
  bars: BarView[];
  nameplate: { name: string; display: string } | null;
}

function barsOf(token: Token): BarView[] {
  const display = displayClass(token, token.document.displayBars);
  return ["bar1", "bar2"].flatMap((name) => {
    const bar = token.document.getBarAttribute(name);
    return display !== null && bar?.max ? { name, display, value: bar.value, max: bar.max } : [];
  });
}

function viewOf(token: Token): TokenView {
  const { x, y, width, height, name, texture, hidden, disposition } = token.document;
  const size = gridSize();
  const effects = token.actor?.appliedEffects.filter((effect) => effect.statuses.size > 0) ?? [];
  // A name that this user is not shown is nowhere in the page.
  const display = displayClass(token, token.document.displayName);
  return {
    style: `left: ${x}px; top: ${y}px; width: ${width * size}px; height: ${height * size}px`,
    label: display !== null || token.isOwner ? name : say("Token"),
    data: { disposition, actorUuid: token.actor?.uuid ?? "" },
    marks: { controlled: token.controlled, targeted: token.isTargeted, concealed: hidden },
    image: texture.src ?? "icons/svg/mystery-man.svg",
    statuses: effects.map((effect) => ({
      src: effect.img,
      alt: effect.name,
      "data-status": [...effect.statuses].join(" "),
    })),
    bars: barsOf(token),
    nameplate: display === null ? null : { name, display },
  };
}

function drawBar({ name, display, value, max }: BarView): HTMLElement {
  const level = h("span", { style: `width: ${Math.min(100, (100 * value) / max)}%` });
  return h(
    "span",
    { class: `token-bar ${name} ${display}`, "data-value": value, "data-max": max },
    level,
  );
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
      drawnViews.delete(element);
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
  const view = viewOf(token);
  const text = JSON.stringify(view);
  if (drawnViews.get(element) === text) return;
  drawnViews.set(element, text);
  element.style.cssText = view.style;
  element.ariaLabel = view.label;
  Object.assign(element.dataset, view.data);
  for (const [mark, isOn] of Object.entries(view.marks)) element.classList.toggle(mark, isOn);
  const { nameplate } = view;
  const statuses = view.statuses.map((status) => h("img", { ...status, draggable: "false" }));
  fill(
    element,
    icon(view.image),
    h("span", { class: "token-statuses" }, ...statuses),
    ...view.bars.map(drawBar),
    nameplate && h("span", { class: `token-name ${nameplate.display}` }, nameplate.name),
  );
}

/** Draws the scene's background, and gives its height: 0 if there is none. */
function drawMap(): number {
  const scene = world.Scene.viewed;
  const src = (scene?.levels?.contents[0] ?? scene)?.background?.src;
  const { width, height } = scene && src ? scene : { width: 0, height: 0 };
  const image = src ? `url(${JSON.stringify(src)})` : "none";
  byId("map").style.cssText = `width: ${width}px; height: ${height}px; background-image: ${image}`;
  return height;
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
  const bottom = Math.max(
    MIN_ROWS * size,
    drawMap(),
    ...[...shown].map(({ center }) => center.y + size),
  );
  scale = Math.min(room.width / right, room.height / bottom);
  byId("board").style.cssText = `--scale: ${scale}; --cell: ${size * scale}px`;
  canvas.hud.token?.refresh();
}

async function dropActor(data: Data, { x, y }: { x: number; y: number }): Promise<void> {
  const scene = world.Scene.viewed;
  const actor = scene && data.type === "Actor" && currentUser().isGM && (await importToWorld(data));
  if (!actor) return;
  const cell = (pixels: number): number => Math.floor(pixels / gridSize()) * gridSize();
  const token = tokenFromActor(actor.toObject(), { x: cell(x), y: cell(y) });
  if (token.appendNumber && !token.actorLink) {
    token.name = `${String(token.name)} (${scene.tokens.filter(({ actorId }) => actorId === actor.id).length + 1})`;
  }
  await scene.createEmbeddedDocuments("Token", [token]);
}

/** The hook gets the drop with its place on the scene, and may cancel it. */
async function drop(data: Data, event: DragEvent): Promise<void> {
  if (!canvas.ready) return;
  const place = canvas.canvasCoordinatesFromClient({ x: event.clientX, y: event.clientY });
  if (Hooks.call("dropCanvasData", canvas, { ...data, ...place }, event))
    await dropActor(data, place);
}

export function drawBoard(): void {
  const board = byId("board");
  onDrop(board, drop);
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
