/** `game`. As in Foundry, the world's collections are not there yet during `init`. */
import { EMBEDDED, PACK_SETTING, WORLD_DOCUMENTS, type DocumentName } from "../shared/protocol";
import { buildCalendar } from "./calendar";
import { Collection } from "./collection";
import { CONFIG, MODE_KEY, MODES } from "./config";
import { socket } from "./connection";
import { Hooks } from "./hooks";
import { i18n } from "./i18n";
import { keybindings, keyboard } from "./keybindings";
import { isV14, session } from "./session";
import { readSetting, settings, writeSetting } from "./settings";
import { strict } from "./strict";
import { tooltip } from "./ui/tooltip";
import { currentUser, manifest, packs, storedWorld, subtypesOf, world } from "./world";

export const progress = { loaded: false, ready: false };

let calendar: object | undefined;

const time = strict("game.time", {
  /** The server runs on the same machine, and so shares this clock. */
  get serverTime(): number {
    return Date.now();
  },
  get worldTime(): number {
    return readSetting("core.time") as number;
  },
  get calendar(): object {
    return (calendar ??= buildCalendar(CONFIG.time.worldCalendarConfig));
  },
  /** A module calls this once it has changed `CONFIG.time` later than `init`. */
  initializeCalendar(): void {
    calendar = undefined;
  },
  async advance(seconds: number): Promise<number> {
    return (await writeSetting("core.time", time.worldTime + seconds)) as number;
  },
});

function showMode(mode: unknown): void {
  const menu = document.querySelector<HTMLSelectElement>("#roll-mode");
  if (menu) menu.value = String(mode);
}

export function registerCoreSettings(): void {
  let lastTime: number;
  const onChange = (now: unknown): void => {
    const delta = Number(now) - lastTime;
    lastTime = Number(now);
    Hooks.callAll("updateWorldTime", now, delta, {});
  };
  settings.register("core", "time", { scope: "world", type: Number, default: 0, onChange });
  lastTime = time.worldTime;
  settings.register("core", PACK_SETTING.replace("core.", ""), { scope: "world", default: {} });
  settings.register("core", MODE_KEY, { type: String, default: MODES[0], onChange: showMode });
  settings.register("core", "permissions", { scope: "world", default: {} });
  settings.register("core", "diceConfiguration", { default: {} });
  // v14 still knows the old setting, but it can read as null.
  if (isV14) settings.register("core", "rollMode", { default: null });
}

const AFTER_INIT: Record<string, () => unknown> = {
  user: currentUser,
  users: () => world.User,
  actors: () => world.Actor,
  items: () => world.Item,
  messages: () => world.ChatMessage,
  combats: () => world.Combat,
  combat: () => world.Combat.viewed,
  scenes: () => world.Scene,
  macros: () => world.Macro,
  journal: () => world.JournalEntry,
  folders: () => world.Folder,
  packs: () => packs,
};

export function createGame(): object {
  const { id, title, version, documentTypes } = manifest;
  const names = [
    ...WORLD_DOCUMENTS,
    ...Object.values(EMBEDDED).flatMap(Object.keys),
  ] as DocumentName[];
  const build = isV14 ? 356 : 347;
  const game = {
    i18n,
    settings,
    keybindings,
    keyboard,
    socket,
    time,
    tooltip,
    data: strict("game.data", {
      actors: storedWorld.Actor,
      items: storedWorld.Item,
      scenes: storedWorld.Scene,
      combats: storedWorld.Combat,
      messages: storedWorld.ChatMessage,
    }),
    userId: session.userId,
    modules: new Collection(),
    version: `${session.generation}.${build}`,
    release: strict("game.release", { generation: session.generation, build }),
    system: strict("game.system", { id, title, version, documentTypes }, ["api"]),
    documentTypes: Object.fromEntries(names.map((name) => [name, subtypesOf(name)])),
    get ready(): boolean {
      return progress.ready;
    },
  };
  for (const [name, read] of Object.entries(AFTER_INIT)) {
    Object.defineProperty(game, name, {
      enumerable: true,
      get: () => (progress.loaded ? read() : undefined),
    });
  }
  return strict("game", game, ["dice3d"]);
}
