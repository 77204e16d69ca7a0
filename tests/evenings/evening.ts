/** A table at which steps are played one by one, and judged by the rules. */
import type { UserKey } from "../../playground/shared/protocol";
import { HeadlessTable } from "../support/headless/table";
import { savedWorld } from "../support/old-formats";
import { Luck } from "./luck";
import { offersOf, type Act } from "./moves/act";
import { EDITING } from "./moves/editing";
import { ENCOUNTERS } from "./moves/encounters";
import { LOOKING } from "./moves/looking";
import type { Offer, Place } from "./moves/offer";
import { placesOn, titleOf } from "./moves/screen";
import { overheardSystem, takeCalls } from "./overhear";
import { links } from "./rules/links";
import { offered } from "./rules/offered";
import type { Played } from "./rules/rule";
import { secrets } from "./rules/secrets";
import { shown } from "./rules/shown";
import { things } from "./rules/things";
import { reloading, undoing } from "./rules/undoing";
import type { Setting, Step } from "./script";
import { Seat } from "./seat";
import { World } from "./world";

const RULES = [
  [1, offered],
  [2, shown],
  [3, secrets],
  [4, things],
  [4, links],
  [5, undoing],
  [5, reloading],
] as const;

/** Longer than any redraw, double press or automatic turn waits. */
const PAUSE_MS = 1600;
/** Long enough for a tab to take the lead from one that has gone. */
const ARRIVAL_MS = 7000;
/** A long chat costs time, so the GM's tab deletes the oldest cards beyond these. */
const CARDS_KEPT = { most: 14, least: 9 };

export interface Fault {
  /** Its rule's number and its kind. */
  name: string;
  detail: string;
  /** How many steps had been played, the faulty one included. */
  at: number;
}

/** What a step has left for later ones to build on. */
export interface Trace {
  /** The ids of the documents that it wrote to. */
  wrote: string[];
  /** The titles of the windows that it opened. */
  opened: string[];
}

const titlesOn = (seat: Seat): string[] => seat.windows.map(titleOf);

export class Evening {
  readonly seats: Seat[] = [];
  readonly steps: Step[] = [];
  readonly faults: Fault[] = [];
  /** The names of the controls and commands that the system has registered, and of those that have run. */
  readonly registered = new Set<string>();
  readonly reached = new Set<string>();
  readonly traces = new Map<Step, Trace>();
  last: Played | undefined;
  world: World;
  readonly #rules = RULES.map(([number, make]) => ({ number, rule: make() }));
  readonly #cardNames = new Map<string, string>();

  private constructor(
    readonly setting: Setting,
    private readonly table: HeadlessTable,
  ) {}

  static async open(setting: Setting): Promise<Evening> {
    const { world, map, generation, lag, automation = false } = setting;
    const table = await HeadlessTable.open({
      world: world.endsWith(".json") ? savedWorld(world) : world,
      system: overheardSystem(),
      scene: map,
      layout: "chat",
      welcomed: world !== "empty",
      generation,
      lag,
      automation,
    });
    const evening = new Evening(setting, table);
    await evening.#seat("gm");
    await evening.#rest();
    evening.world = new World(table.snapshot());
    evening.#nameCards(0);
    return evening;
  }

  async close(): Promise<void> {
    await this.table.settle();
    this.table.takeErrors();
    await this.table.finish();
    takeCalls();
  }

  async #seat(user: UserKey): Promise<void> {
    const lang = this.setting.languages[user];
    const settings = { "bloodlust-metal.popOutTracker": false };
    const seat = new Seat(user, await this.table.join(user, { lang, settings }));
    seat.holdTracker();
    this.seats.push(seat);
    await this.table.wait(ARRIVAL_MS);
  }

  readonly #comings: Act[] = [
    {
      name: "join",
      runsClock: true,
      weight: 3,
      subjects: () =>
        Object.keys(this.setting.languages)
          .filter((user) => !this.seats.some((seat) => seat.user === user))
          .map((user) => [user, user]),
      run: (user) => this.#seat(user),
    },
    {
      name: "leave",
      runsClock: true,
      weight: 0.2,
      subjects: () => (this.seats.length > 1 ? [[""]] : []),
      run: async (_none, _value, seat) => {
        this.seats.splice(this.seats.indexOf(seat), 1);
        await seat.page.close();
        await this.table.wait(ARRIVAL_MS);
      },
    },
    {
      name: "reload",
      runsClock: true,
      weight: 0.8,
      subjects: () => [[""]],
      run: async (_none, _value, seat) => {
        await this.table.reload(seat.page);
        seat.holdTracker();
        await this.table.wait(ARRIVAL_MS);
      },
    },
  ];

  foundryFor(seat: Seat): Place {
    const acts = [...LOOKING, ...EDITING, ...ENCOUNTERS, ...this.#comings];
    const offers = () => acts.flatMap((act) => offersOf(seat, act));
    return { seat, name: "foundry", kind: "foundry", offers };
  }

  placesFor(seat: Seat): Place[] {
    return placesOn(seat, this.#cardNames);
  }

  /** Plays a step of a script, on what now looks most like what it names. False if nothing does. */
  async replay(step: Step): Promise<boolean> {
    const seat = this.seats.find(({ user }) => user === step.user);
    if (!seat) return false;
    if (step.in === "tracker") await seat.lookAtTracker();
    const places = [this.foundryFor(seat), ...this.placesFor(seat)].reverse();
    const named = places.filter(({ name, kind }) => [name, kind].includes(step.in));
    // A window's title may hold a name that a step since cut had given.
    const isWindow = !/^(foundry|tracker|card)/.test(step.in);
    const windows = places.filter(({ kind }) => kind === "sheet" || kind === "window");
    const { on = "", nth = 0 } = step;
    for (const place of named.length === 0 && isWindow ? windows : named) {
      const offers = place.offers().filter((offer) => offer.do === step.do);
      const same = offers.filter((offer) => offer.on === on);
      const alike = same.length > 0 ? same : offers.filter((offer) => offer.on.includes(on));
      const offer = alike[nth] ?? alike[0] ?? (place.kind !== "foundry" && offers[0]);
      if (offer) return this.play(step, place, offer);
    }
    return false;
  }

  async play(step: Step, place: Place, offer: Offer): Promise<boolean> {
    const move = { step, place, offer, before: this.world };
    const judges = this.#rules.map(({ number, rule }) => ({ number, judge: rule(move) }));
    const titles = titlesOn(place.seat);
    this.#loadDice(step);
    this.table.writes.length = 0;
    const errors: string[] = [];
    const outcome = await offer.play(step.value ?? "").catch((error) => errors.push(error.stack));
    await this.#rest();
    if (outcome === false && offer.invent && step.value) return false;

    this.steps.push(step);
    // Players' trackers are searched for secrets after what may make one, and now and then.
    if (step.in === "foundry" || step.n % 5 === 0)
      for (const seat of this.seats) if (!seat.isGM) await seat.lookAtTracker();
    const writes = this.table.writes.filter(({ documentName }) => documentName !== "User");
    if (writes.length > 0) this.world = new World(this.table.snapshot());
    this.traces.set(step, {
      wrote: writes.flatMap(
        ({ parentUuid, entries }) =>
          parentUuid?.split(".").findLast((_part, at) => at === 1 || at === 3) ??
          entries.map(({ _id }) => _id),
      ),
      opened: titlesOn(place.seat).filter((title) => !titles.includes(title)),
    });
    errors.push(...this.table.takeErrors());
    this.last = { ...move, ...this.#heard(), after: this.world, seats: this.seats, errors };
    for (const { number, judge } of judges)
      for (const [kind, detail] of judge(this.last))
        this.faults.push({ name: `rule ${number}: ${kind}`, detail, at: this.steps.length });
    this.#nameCards(step.n);
    await this.#tidy();
    return true;
  }

  /** Each step has dice of its own, so that cutting another changes none. Some lean high or low, to meet the rare results. */
  #loadDice({ n, dice = 0 }: Step): void {
    const luck = new Luck(`${n}/${dice}`);
    const power = [1, 1, 1, 3, 1 / 3][dice % 5];
    for (const { window } of this.seats)
      window.CONFIG.Dice.randomUniform = () => 1 - Math.min(luck.uniform() ** power, 0.9999) - 1e-9;
  }

  async #rest(): Promise<void> {
    let writes: number;
    do {
      await this.table.settle();
      writes = this.table.writes.length;
      await this.table.wait(PAUSE_MS);
    } while (this.table.writes.slice(writes).some(({ documentName }) => documentName !== "User"));
  }

  #heard(): Pick<Played, "commands" | "told"> {
    const commands = [];
    const told = [];
    for (const { name, args } of takeCalls()) {
      if (name === "registerControls")
        for (const control of args[0]) this.registered.add(control.name);
      else if (name === "notify") told.push(args[1]);
      else this.reached.add(args[0]);
      if (name === "sendCommand") commands.push(args[0]);
    }
    return { commands, told };
  }

  #nameCards(n: number): void {
    const fresh = this.world.data.ChatMessage.filter(({ _id }) => !this.#cardNames.has(_id));
    fresh.forEach(({ _id }, at) => this.#cardNames.set(_id, at ? `card ${n}.${at}` : `card ${n}`));
  }

  async #tidy(): Promise<void> {
    for (const seat of this.seats) await seat.closeSpareWindows();
    const gm = this.seats.find(({ isGM }) => isGM);
    const cards = this.world.data.ChatMessage;
    if (!gm || cards.length <= CARDS_KEPT.most) return;
    const ids = cards.slice(0, -CARDS_KEPT.least).map(({ _id }) => _id);
    await gm.finish(gm.window.ChatMessage.deleteDocuments(ids));
    await this.#rest();
    this.world = new World(this.table.snapshot());
  }
}
