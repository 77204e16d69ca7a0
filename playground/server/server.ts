/** The playground's server. It runs from its build folder, beside `client/` and `worlds/`. */
import { once } from "node:events";
import { readdir, readFile } from "node:fs/promises";
import { createServer, type IncomingMessage, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { WebSocketServer } from "ws";
import type { Demo } from "../../src/platform/welcome/demo";
import { messageOf, type Data } from "../shared/data";
import { lagFrom, userIdOf, type Manifest, type WorldData } from "../shared/protocol";
import { isLocal, serveFiles } from "./http";
import { Library } from "./library";
import { readPacks, type Packs } from "./packs";
import { Relay, type WriteListener } from "./relay";
import { emptyWorld, growWorld, withCombat, withSettings, type Seed } from "./seeds";
import { Store } from "./store";
import { Tab } from "./tab";

export type { UserKey, WorldData, WorldPack, Write } from "../shared/protocol";

export interface PlaygroundOptions {
  /** The folder that holds `system.json`. */
  system: string;
  /** 0, the default, takes any free port. */
  port?: number;
  /** `empty`, the name of a seed, or an earlier snapshot. */
  world?: string | WorldData;
  /** Whether a seed's tokens are in a combat, not yet started. */
  combat?: boolean;
  /** False leaves out a seed's scene, and with it its tokens and combat. */
  scene?: boolean;
  /** Settings to start with, by full key, unless the world holds them. */
  settings?: Data;
}

export interface Playground {
  url: string;
  close(): Promise<void>;
  snapshot(): WorldData;
  /** Reports each write that the server accepts. */
  onWrite(listener: WriteListener): void;
  /** Drops a tab once that many more of its writes are stored; it never hears that the last one was. */
  cutOff(tabId: string, writes: number): Promise<void>;
  /** Holds all that a tab sends and receives, until the returned function is called. */
  suspend(tabId: string): () => void;
  /** The returned function tells how many write round trips the tab has since made, one after another. */
  countRoundTrips(tabId: string): () => number;
  /** Resolves once no message is on its way, and no tab is answering one. */
  settle(): Promise<void>;
}

const HERE = dirname(fileURLToPath(import.meta.url));

async function readJson<T>(file: string): Promise<T> {
  try {
    return JSON.parse(await readFile(file, "utf8")) as T;
  } catch (cause) {
    throw new Error(`Cannot read ${file}: ${messageOf(cause)}`, { cause });
  }
}

async function openWorld(
  options: PlaygroundOptions,
  packs: Packs,
  manifest: Manifest,
): Promise<WorldData> {
  const { system, world = "metal", combat, scene = true } = options;
  if (typeof world !== "string") return { ...emptyWorld(), ...structuredClone(world) };
  if (world === "empty") return emptyWorld();
  const names = (await readdir(join(HERE, "worlds"))).map((file) => basename(file, ".json"));
  if (!names.includes(world))
    throw new Error(`There is no world "${world}". Choose empty, ${names.join(", ")}.`);
  const seed = await readJson<Seed>(join(HERE, "worlds", `${world}.json`));
  const grown = growWorld(seed, await readJson<Demo>(join(system, seed.demo)), packs, manifest);
  if (!scene) return { ...grown, Scene: [] };
  return combat ? withCombat(grown, seed.combat) : grown;
}

async function listen(server: Server, port: number): Promise<string> {
  try {
    await once(server.listen(port, "127.0.0.1"), "listening");
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code !== "EADDRINUSE") throw cause;
    throw new Error(
      `Port ${port} is taken. Stop the program that uses it, or set PORT to another number.`,
      { cause },
    );
  }
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

export async function startPlayground(options: PlaygroundOptions): Promise<Playground> {
  const { system, port = 0, settings = {} } = options;
  const manifest = await readJson<Manifest>(join(system, "system.json"));
  const packs = await readPacks(system, manifest);
  const store = new Store(
    withSettings(await openWorld(options, packs, manifest), settings),
    manifest,
  );
  const relay = new Relay(store, manifest, new Library(system, manifest, packs, store.world));
  const server = createServer(
    serveFiles({ client: join(HERE, "client"), system, systemId: manifest.id }),
  );
  const url = await listen(server, port);

  const sockets = new WebSocketServer({
    server,
    verifyClient: ({ req }: { req: IncomingMessage }) => isLocal(req),
  });
  sockets.on("connection", (socket, request) => {
    const query = new URLSearchParams(request.url?.split("?")[1]);
    const userId = userIdOf(query.get("user") ?? "");
    if (store.world.User.some((user) => user._id === userId))
      relay.connect(new Tab(query.get("tab") ?? "", userId, socket, lagFrom(query.get("lag"))));
    else socket.close();
  });

  return {
    url,
    snapshot: () => structuredClone(store.world),
    onWrite: (listener) => void relay.listeners.add(listener),
    cutOff: (tabId, writes) => relay.cutOff(tabId, writes),
    suspend(tabId) {
      const tab = relay.tab(tabId);
      tab.suspend(true);
      return () => tab.suspend(false);
    },
    countRoundTrips: (tabId) => relay.tab(tabId).countRoundTrips(),
    settle: () => relay.settle(),
    async close() {
      for (const socket of sockets.clients) socket.terminate();
      sockets.close();
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await closed;
    },
  };
}
