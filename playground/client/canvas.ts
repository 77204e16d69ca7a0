/** `canvas`: the viewed scene, and what this user has selected and targeted on it. `ui/board.ts` draws it. */
import type { Actor } from "./documents/actor";
import type { Level } from "./documents/levels";
import type { Scene } from "./documents/scene";
import type { TokenDocument } from "./documents/token";
import { Hooks } from "./hooks";
import { isV14 } from "./session";
import { strict } from "./strict";
import { byId } from "./ui/dom";
import { floatText } from "./ui/floating-text";
import type { TokenHUD } from "./ui/token-hud";
import { announce, currentUser, world } from "./world";

interface Point {
  x: number;
  y: number;
}

const controlled = new Set<Token>();

export class Token {
  constructor(readonly document: TokenDocument) {}

  get id(): string {
    return this.document.id;
  }

  get name(): string {
    return this.document.name;
  }

  get actor(): Actor | null {
    return this.document.actor;
  }

  get isOwner(): boolean {
    return this.document.isOwner;
  }

  get center(): { x: number; y: number } {
    const { x, y, width, height, parent } = this.document;
    const { size } = (parent as Scene).grid;
    return { x: x + (width * size) / 2, y: y + (height * size) / 2 };
  }

  get bounds(): { contains(x: number, y: number): boolean } {
    const { x: left, y: top, width, height, parent } = this.document;
    const { size } = (parent as Scene).grid;
    return strict("Token#bounds", {
      contains: (x: number, y: number): boolean =>
        x >= left && x < left + width * size && y >= top && y < top + height * size,
    });
  }

  get isVisible(): boolean {
    return !this.document.hidden || currentUser().isGM;
  }

  get visible(): boolean {
    return this.isVisible;
  }

  get controlled(): boolean {
    return controlled.has(this);
  }

  get isTargeted(): boolean {
    return currentUser().targets.has(this);
  }

  control({ releaseOthers = true } = {}): boolean {
    if (!this.isOwner) return false;
    if (releaseOthers) for (const other of controlled) if (other !== this) other.release();
    if (!this.controlled) this.setControlled(true);
    return true;
  }

  release(): void {
    if (this.controlled) this.setControlled(false);
  }

  private setControlled(state: boolean): void {
    controlled[state ? "add" : "delete"](this);
    Hooks.callAll("controlToken", this, state);
    announce("selection");
  }

  setTarget(targeted = true, { releaseOthers = true } = {}): void {
    const user = currentUser();
    if (releaseOthers)
      for (const other of user.targets) if (other !== this) other.setTarget(false, KEEP_OTHERS);
    if (targeted === this.isTargeted) return;
    user.targets[targeted ? "add" : "delete"](this);
    Hooks.callAll("targetToken", user, this, targeted);
    announce("selection");
  }
}

const KEEP_OTHERS = { releaseOthers: false };

export function releaseToken(token: Token): void {
  token.release();
  token.setTarget(false, KEEP_OTHERS);
}

export const tokenLayer = strict("canvas.tokens", {
  get controlled(): Token[] {
    return [...controlled];
  },
  get placeables(): Token[] {
    return world.Scene.viewed?.tokens.contents.flatMap((token) => token.object ?? []) ?? [];
  },
  get: (id: string): Token | undefined => world.Scene.viewed?.tokens.get(id)?.object ?? undefined,
  releaseAll: (): void => controlled.forEach((token) => token.release()),
});

export const canvas = strict("canvas", {
  get ready(): boolean {
    return world.Scene.viewed !== undefined;
  },
  get scene(): Scene | null {
    return world.Scene.viewed ?? null;
  },
  /** The board always shows the whole scene. */
  animatePan: (): Promise<boolean> => Promise.resolve(true),
  /** The grid, the dimensions and the coordinates need a scene in view. */
  get grid(): object | null {
    const size = world.Scene.viewed?.grid.size;
    if (!size) return null;
    const snap = (pixels: number): number => Math.floor(pixels / size) * size;
    const getTopLeftPoint = ({ x, y }: Point): Point => ({ x: snap(x), y: snap(y) });
    return strict("canvas.grid", { getTopLeftPoint });
  },
  get dimensions(): object | null {
    const scene = world.Scene.viewed;
    if (!scene) return null;
    const contains = (x: number, y: number): boolean =>
      x >= 0 && x < scene.width && y >= 0 && y < scene.height;
    return strict("canvas.dimensions", { rect: strict("canvas.dimensions.rect", { contains }) });
  },
  canvasCoordinatesFromClient({ x, y }: Point): Point {
    if (!world.Scene.viewed) throw new Error("The canvas shows no scene.");
    const board = byId("board");
    const { left, top } = board.getBoundingClientRect();
    const scale = Number(board.style.getPropertyValue("--scale")) || 1;
    return { x: (x - left) / scale, y: (y - top) / scale };
  },
  tokens: tokenLayer,
  hud: strict("canvas.hud", { token: undefined as TokenHUD | undefined }),
  interface: strict("canvas.interface", { createScrollingText: floatText }),
});

if (isV14)
  Object.defineProperty(canvas, "level", {
    get: (): Level | null => canvas.scene?.levels?.contents[0] ?? null,
  });

export function viewScene(scene: Scene | undefined): void {
  if (scene === world.Scene.viewed) return;
  tokenLayer.placeables.forEach(releaseToken);
  world.Scene.viewed = scene;
  announce("view");
  if (scene) Hooks.callAll("canvasReady", canvas);
}
