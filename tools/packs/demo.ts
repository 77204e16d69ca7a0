/** Turns a ruleset's `demo.yaml` and `demo.svg` into the documents and the pictures of its demo fight. */
import { existsSync, readFileSync } from "node:fs";
import * as v from "valibot";
import { applyChanges, asData, deepClone, type Data } from "../../playground/shared/data";
import { OWNERSHIP_LEVELS } from "../../playground/shared/permissions";
import {
  TOKEN_DISPLAY_MODES,
  TOKEN_DISPOSITIONS,
  tokenFromActor,
} from "../../playground/shared/tokens";
import { SYSTEM_ID } from "../../src/platform/core/system";
import { demoId, demoPath, type Demo, type DemoDocument } from "../../src/platform/welcome/demo";
import { medallion } from "../build/icons";
import { writeFile } from "../files";
import { documentsOf } from "./documents";
import { instantiate, type Models } from "./models";
import { DEMO_FILE, DEMO_MAP, type Shelf } from "./shelf";
import { data, key, readSource, requireDistinct, SourceError, text } from "./sources";

/** The side of a cell, in pixels. */
const GRID = 100;
/** The zoom at which nine cells fill the height of a laptop's screen. */
const FIRST_ZOOM = 0.85;

const count = v.pipe(v.number(), v.integer(), v.minValue(0));

const tokenSource = v.strictObject({
  key,
  actor: v.string(),
  name: v.optional(text),
  side: v.optional(v.picklist(["party", "foes"]), "foes"),
  cell: v.tuple([count, count]),
  initiative: count,
  spent: v.optional(count, 0),
  bought: v.optional(count, 0),
  target: v.optional(key),
  system: data,
});

const demoSource = v.strictObject({
  scene: text,
  cells: v.tuple([count, count]),
  flags: data,
  journal: v.optional(v.array(v.string()), []),
  mode: v.string(),
  round: v.pipe(count, v.minValue(1)),
  turn: key,
  tokens: v.array(tokenSource),
});

type TokenSource = v.InferOutput<typeof tokenSource>;

const inSystem = (path: string): string => `systems/${SYSTEM_ID}/${path}`;

/** Only the Foundry CLI knows `_key`. */
const withoutKeys = (document: Data): DemoDocument =>
  JSON.parse(JSON.stringify(document, (name, value) => (name === "_key" ? undefined : value)));

class DemoSource {
  readonly #file: string;
  readonly #source: v.InferOutput<typeof demoSource>;
  readonly #id: string;
  /** By address. */
  readonly #actors = new Map<string, DemoDocument>();
  /** The SVG files that the documents name, by their path within the system. */
  readonly pictures = new Map<string, string>();

  constructor(
    private readonly shelf: Shelf,
    private readonly models: Models,
  ) {
    this.#file = `${shelf.folder}/${DEMO_FILE}`;
    this.#source = readSource(this.#file, demoSource, shelf.language);
    this.#id = demoId(shelf.ruleset);
    requireDistinct(this.#source.tokens, this.#file);
    for (const { actor } of this.#source.tokens)
      this.#actors.set(actor, this.#imported("Actor", actor));
  }

  /** A pack's entry as a world holds it. It keeps its id. */
  #imported(name: "Actor" | "JournalEntry", address: string): DemoDocument {
    const { shelf, models } = this;
    const compendiumSource = shelf.uuidOf(name, address, this.#file);
    const [pack = ""] = address.split("/");
    const source = shelf.packs.get(pack);
    const entries = source ? documentsOf(models, shelf, pack, source) : [];
    const entry = entries.find(({ _id }) => _id === shelf.idOf(address)) ?? {};
    return withoutKeys(applyChanges(entry, { _stats: { compendiumSource } }));
  }

  #picture(name: string, svg: string): string {
    const path = `demos/${name}.svg`;
    this.pictures.set(path, svg);
    return inSystem(path);
  }

  #named(key: string): TokenSource {
    const token = this.#source.tokens.find((each) => each.key === key);
    if (!token) throw new SourceError(this.#file, `no token has the key ${key}`);
    return token;
  }

  #idOf = ({ key }: TokenSource): string => this.shelf.idOf(`demo/${key}`);

  #actorOf = ({ actor }: TokenSource): Data => this.#actors.get(actor) ?? {};

  #isLinked = (token: TokenSource): boolean =>
    asData(this.#actorOf(token).prototypeToken).actorLink === true;

  /** Checks a token's state. A linked actor takes it; any other token keeps it as its delta. */
  #stateOf(token: TokenSource): Data {
    const actor = this.#actorOf(token);
    const changed = applyChanges(deepClone(asData(actor.system)), token.system);
    const given = { type: String(actor.type), system: changed };
    const { system } = instantiate(this.models.Actor, given, `${this.#file} .tokens.${token.key}`);
    if (!this.#isLinked(token)) return { delta: { system: token.system } };
    actor.system = system;
    return {};
  }

  #token(token: TokenSource): Data {
    const { side, cell } = token;
    const { name, icon } = this.shelf.find("Actor", token.actor, this.#file);
    return tokenFromActor(this.#actorOf(token), {
      _id: this.#idOf(token),
      name: token.name ?? name,
      x: cell[0] * GRID,
      y: cell[1] * GRID,
      texture: { src: this.#picture(`${side}-${icon}`, medallion(icon, side)) },
      disposition: side === "party" ? TOKEN_DISPOSITIONS.FRIENDLY : TOKEN_DISPOSITIONS.HOSTILE,
      displayName: TOKEN_DISPLAY_MODES.ALWAYS,
      lockRotation: true,
      ...this.#stateOf(token),
    });
  }

  #scene(): Demo["scene"] {
    const { scene: name, cells, flags, tokens } = this.#source;
    const map = `${this.shelf.folder}/${DEMO_MAP}`;
    if (!existsSync(map)) throw new SourceError(map, "the demo fight needs this map");
    const [width, height] = [cells[0] * GRID, cells[1] * GRID];
    return {
      _id: this.#id,
      name,
      width,
      height,
      padding: 0,
      background: { src: this.#picture(this.shelf.ruleset, readFileSync(map, "utf8")) },
      initial: { x: width / 2, y: height / 2, scale: FIRST_ZOOM },
      grid: { size: GRID, alpha: 0.1 },
      tokenVision: false,
      flags: { [SYSTEM_ID]: flags },
      tokens: tokens.map((token) => this.#token(token)),
    };
  }

  #actorUuid(token: TokenSource): string {
    const actor = `Actor.${this.shelf.idOf(token.actor)}`;
    return this.#isLinked(token) ? actor : `Scene.${this.#id}.Token.${this.#idOf(token)}.${actor}`;
  }

  #combatant(token: TokenSource): Demo["combat"]["combatants"][number] {
    const { initiative, spent, bought, target } = token;
    const { round } = this.#source;
    const _id = this.#idOf(token);
    const entries = [
      ...(bought > 0 ? [{ kind: "bought", actions: bought }] : []),
      ...Array.from({ length: spent }, () => ({ kind: "pip", actions: -1 })),
    ];
    const ledger = entries.map((entry, index) => ({ id: `${_id}${index}`, round, ...entry }));
    const targets = target ? [this.#actorUuid(this.#named(target))] : [];
    return {
      _id,
      tokenId: _id,
      sceneId: this.#id,
      actorId: this.shelf.idOf(token.actor),
      initiative,
      system: { ledger, aims: [{ id: _id, round, targets }] },
    };
  }

  #combat(): Demo["combat"] {
    const { mode, round, tokens } = this.#source;
    const turn = tokens.indexOf(this.#named(this.#source.turn));
    const cycles = [tokens.slice(0, turn + 1).map(this.#idOf)];
    return {
      _id: this.#id,
      scene: this.#id,
      active: true,
      round,
      turn,
      system: { ruleset: this.shelf.ruleset, mode, round, cycles },
      combatants: tokens.map((token) => this.#combatant(token)),
    };
  }

  documents(): Demo {
    const ownership = { default: OWNERSHIP_LEVELS.OBSERVER };
    return {
      scene: this.#scene(),
      combat: this.#combat(),
      actors: [...this.#actors.values()],
      journal: this.#source.journal.map((address) => ({
        ...this.#imported("JournalEntry", address),
        ownership,
      })),
    };
  }
}

export function writeDemo(shelf: Shelf, models: Models, out: string): void {
  const source = new DemoSource(shelf, models);
  const file = `${out}/${demoPath(shelf.ruleset, shelf.language)}`;
  writeFile(file, JSON.stringify(source.documents()));
  for (const [path, svg] of source.pictures) writeFile(`${out}/${path}`, svg);
}
