/** A world being played, whatever carries its tabs' messages. */
import { readdir, readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { demoPath, type Demo } from "../../src/platform/welcome/demo";
import { messageOf, type Data } from "../shared/data";
import { lagFrom, userIdOf, type Manifest, type Outage, type WorldData } from "../shared/protocol";
import { Library } from "./library";
import { readPacks, type Packs } from "./packs";
import { Relay, type WriteListener } from "./relay";
import { demoWorld, emptyWorld, growWorld, withCombat, withSettings, type Seed } from "./seeds";
import { Store } from "./store";
import type { Surroundings } from "./surroundings";
import { Tab, type Socket } from "./tab";

export interface GameOptions {
  /** The folder that holds `system.json`. */
  system: string;
  /** `empty`, the name of a seed, or an earlier snapshot. */
  world?: string | WorldData;
  /** Opens the system's demo fight in place of a seed's cast, in the language of the first tab. */
  demo?: boolean;
  /** Whether a seed's tokens are in a combat, not yet started. */
  combat?: boolean;
  /** False leaves out a seed's scene, and with it its tokens and combat. */
  scene?: boolean;
  /** Settings to start with, by full key, unless the world holds them. */
  settings?: Data;
}

export interface Game {
  systemId: string;
  /** Takes a new tab, whose address gives its `user`, `tab`, `lang` and `lag`. */
  connect(socket: Socket, address: string): void;
  snapshot(): WorldData;
  /** Replaces the world by a snapshot. No tab hears of it, so none may be connected. */
  load(snapshot: WorldData): void;
  /** Reports each write that the server accepts. */
  onWrite(listener: WriteListener): void;
  /** Drops a tab once that many more of its writes are stored; it never hears that the last one was. */
  cutOff(tabId: string, writes: number): Promise<void>;
  /** Loses all that a tab sends and is sent for a while. Resolves once its line is back. */
  dropLine(tabId: string, outage: Outage): Promise<void>;
  /** Holds all that a tab sends and receives, until the returned function is called. */
  suspend(tabId: string): () => void;
  /** The returned function tells how many write round trips the tab has since made, one after another. */
  countRoundTrips(tabId: string): () => number;
  /** Resolves once no message is on its way, and no tab is answering one. */
  settle(): Promise<void>;
  /** Reads the system's manifest and packs again, and has every tab reload. The world stays. */
  reloadSystem(): Promise<void>;
}

interface Setup extends Surroundings {
  /** The folder of the seeds. */
  seeds: string;
}

async function readJson<T>(file: string): Promise<T> {
  try {
    return JSON.parse(await readFile(file, "utf8")) as T;
  } catch (cause) {
    throw new Error(`Cannot read ${file}: ${messageOf(cause)}`, { cause });
  }
}

async function openWorld(
  options: GameOptions,
  packs: Packs,
  manifest: Manifest,
  { seeds, newId }: Setup,
  language = "fr",
): Promise<WorldData> {
  const { system, world = "metal", combat, scene = true } = options;
  if (typeof world !== "string") return { ...emptyWorld(), ...structuredClone(world) };
  if (world === "empty") return emptyWorld();
  const names = (await readdir(seeds)).map((file) => basename(file, ".json"));
  if (!names.includes(world))
    throw new Error(`There is no world "${world}". Choose empty, ${names.join(", ")}.`);
  const seed = await readJson<Seed>(join(seeds, `${world}.json`));
  if (options.demo)
    return demoWorld(seed, await readJson<Demo>(join(system, demoPath(world, language))), newId);
  const grown = growWorld(seed, packs, manifest, newId);
  if (!scene) return { ...grown, Scene: [] };
  return combat ? withCombat(grown, seed.combat, newId) : grown;
}

export async function openGame(options: GameOptions, setup: Setup): Promise<Game> {
  const { system, settings = {} } = options;
  const manifest = await readJson<Manifest>(join(system, "system.json"));
  const packs = await readPacks(system, manifest);
  const world = withSettings(
    await openWorld(options, packs, manifest, setup),
    settings,
    setup.newId,
  );
  const store = new Store(world, manifest, setup);
  const relay = new Relay(store, manifest, new Library(system, manifest, packs, world));
  const load = (snapshot: WorldData): void =>
    void Object.assign(world, withSettings(structuredClone(snapshot), settings, setup.newId));
  /** Takes the French demo's place, if the first tab is in English. */
  let englishDemo = options.demo ? await openWorld(options, packs, manifest, setup, "en") : null;

  return {
    systemId: manifest.id,
    connect(socket, address) {
      const query = new URLSearchParams(address.split("?")[1]);
      const userId = userIdOf(query.get("user") ?? "");
      if (!world.User.some((user) => user._id === userId)) return socket.close();
      if (englishDemo && query.get("lang") === "en") load(englishDemo);
      englishDemo = null;
      relay.connect(
        new Tab(query.get("tab") ?? "", userId, socket, lagFrom(query.get("lag")), setup),
      );
    },
    snapshot: () => structuredClone(store.world),
    load,
    onWrite: (listener) => void relay.listeners.add(listener),
    cutOff: (tabId, writes) => relay.cutOff(tabId, writes),
    dropLine: (tabId, outage) => relay.dropLine(relay.tab(tabId), outage),
    suspend(tabId) {
      const tab = relay.tab(tabId);
      tab.suspend(true);
      return () => tab.suspend(false);
    },
    countRoundTrips: (tabId) => relay.tab(tabId).countRoundTrips(),
    settle: () => relay.settle(),
    async reloadSystem() {
      Object.assign(manifest, await readJson<Manifest>(join(system, "system.json")));
      for (const [name, documents] of await readPacks(system, manifest)) packs.set(name, documents);
      relay.reloadTabs();
    },
  };
}
