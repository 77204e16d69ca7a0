/** Makes up an evening: its table, then each step from what the screens offer. */
import { readdirSync } from "node:fs";
import { SAVED_WORLDS } from "../support/old-formats";
import type { Evening } from "./evening";
import { INVENTED_NAME, type Lean, type Luck } from "./luck";
import type { Offer, Place } from "./moves/offer";
import { refusalIn } from "./rules/rule";
import type { Setting, Step } from "./script";
import type { Seat } from "./seat";
import { inventTwist, type Cue } from "./twists";
import { Whims, type Choice, type Tally } from "./whims";

/** What the GM does first, where it is on offer. Each step takes one of the acts of its line. */
const OPENING = [
  /^bring villain/,
  /^(bring villain|toggle setting)/,
  /^stock/,
  /^(stock|set rights|export actor|drop actor)/,
  /^(toggle setting|drop item|drop actor|set rights)/,
  /^(add all to combat|place token)/,
  /^add all to combat/,
  /^join/,
  /^join/,
  /^join/,
];

export function inventSetting(
  luck: Luck,
  ruleset = luck.pick(["metal", "metal", "d100"]),
): Setting {
  const saved = readdirSync(SAVED_WORLDS).filter((file) => file.startsWith(ruleset));
  const fresh = ruleset === "metal" && luck.happens(0.06) ? "empty" : ruleset;
  const world = luck.happens(0.35) ? luck.pick(saved) : fresh;
  const users = [
    "gm",
    "player1",
    ...(luck.happens(0.35) ? ["player2"] : []),
    ...(luck.happens(0.05) ? ["gm2"] : []),
  ];
  return {
    world,
    map: world !== ruleset || luck.happens(0.55),
    generation: luck.pick([13, 14]),
    languages: Object.fromEntries(users.map((user) => [user, luck.pick(["fr", "fr", "en"])])),
    lag: luck.pick([0, 0, 0, 150]),
    automation: luck.happens(0.5),
  };
}

/** Every evening ends with the GM clearing the table, since that is when secrets and links lose what they rest on. */
const CLOSING = [
  /^join/,
  /^(hurt|hideCombatant)/,
  /^hurt/,
  /^(remove row|delete token)/,
  /^(delete token|delete actor)/,
  /^(endCombat|delete combat|delete scene)/,
  /^submit/,
  /^(delete token|delete actor|import older)/,
  /^advance clock/,
  /^(advance clock|endCombat)/,
  /^reload/,
];

/** The look of the buttons that a card waits for. */
const ANSWERS = ".bm-primary, .bm-option, .bm-manoeuvre";

/** The look of the buttons that take a game forward. Chance alone presses them too seldom for a fight to get anywhere. */
const FORWARD = {
  card: `${ANSWERS}, .bm-offer, .bm-usual`,
  row: "[aria-current=true] :is(.bm-turn-offers button, .bm-offer), .bm-owed button",
  tracker: "footer .bm-primary, [data-do=start], [data-do=nextTurn]",
};

/** An attack is too common to be favoured, yet most of the rules lie behind it. */
const ATTACK = '[aria-current=true] :is(.bm-usual, [data-act=attack], [data-do$=".attack"])';

/** A card or a window that has had this many steps is left alone. */
const MOST_VISITS = 9;

const named = (name: string) => (offer: Offer) => offer.do === name;
const matching = (selector: string) => (offer: Offer) => Boolean(offer.element?.matches(selector));

const cardIdOf = ({ root }: Place): string | undefined =>
  root?.closest<HTMLElement>("[data-message-id]")?.dataset.messageId;

export class Improviser {
  readonly #whims: Whims;
  /** How many steps each card and window has had. */
  readonly #visits = new WeakMap<Element, number>();
  /** How the dice leant in the step that posted each card, by its id. */
  readonly #leans = new Map<string, Lean>();
  /** What is left of the twist under way. */
  #cues: Cue[] = [];
  #opened = 0;
  /** The step at which the GM leaves for a while, if they do. */
  readonly #gmLeavesAt: number;

  constructor(
    private readonly evening: Evening,
    private readonly luck: Luck,
    tally: Tally,
    private readonly length: number,
  ) {
    this.#whims = new Whims(luck, tally);
    this.#gmLeavesAt = luck.happens(0.25) ? 15 + luck.below(80) : Infinity;
  }

  async playStep(): Promise<void> {
    const { evening, luck } = this;
    const isInTwist = this.#cues.length > 0 || this.#opened < OPENING.length;
    let choice =
      this.#opening() ??
      (await this.#closing()) ??
      this.#inWindow() ??
      (await this.#twist()) ??
      this.#sameCard() ??
      this.#followUp() ??
      this.#neverReached();
    while (!choice) choice = await this.#anywhere();
    const [place, offer] = choice;
    const { on, element } = offer;
    const alike = place.offers().filter((each) => each.do === offer.do && each.on === on);
    const nth = element ? alike.findIndex((each) => each.element === element) : 0;
    const value = offer.invent?.(luck);
    const lean = this.#leanOf(choice);
    const step: Step = {
      n: evening.steps.length + 1,
      user: place.seat.user,
      in: place.name,
      do: offer.do,
      ...(on && { on }),
      ...(nth > 0 && { nth }),
      ...(value !== undefined && { value }),
      dice: luck.dice(lean),
    };
    if (place.root) this.#visits.set(place.root, this.#visitsTo(place) + 1);
    if (!(await evening.play(step, place, element ? offer : alike[0]))) return;
    const { last } = evening;
    this.#whims.follow(last);
    for (const { _id } of last.after.data.ChatMessage)
      if (!last.before.card(_id)) this.#leans.set(_id, lean);
    // A twist would cut short a card that still has something to offer.
    const isMidway = this.#viewsOfLastCard(FORWARD.card).length > 0 && luck.happens(0.7);
    if (!isInTwist && !isMidway && this.#cues.length === 0 && last.before !== last.after)
      this.#cues = inventTwist(last, luck, this.#whims.tally);
  }

  /** A second chance matters only if it changes the result, so its dice tend to lean against the card's first. */
  #leanOf([place, offer]: Choice): Lean {
    const first = this.#leans.get(cardIdOf(place));
    if (first && !matching(ANSWERS)(offer) && this.luck.happens(0.8))
      return first === "low" ? "high" : "low";
    return this.luck.weighted(["fair", "low", "high"], (lean) =>
      this.#whims.tasteFor(`${lean} dice`),
    );
  }

  #visitsTo({ root }: Place): number {
    return this.#visits.get(root) ?? 0;
  }

  get #gm(): Seat | undefined {
    return this.evening.seats.find(({ isGM }) => isGM);
  }

  /** A seat's places of one kind, newest first. */
  #places(seat: Seat, kind: string): Place[] {
    return this.evening
      .placesFor(seat)
      .filter((place) => place.kind === kind)
      .reverse();
  }

  #act(seat: Seat, accepts?: (offer: Offer) => boolean): Choice | undefined {
    return this.#whims.among(this.evening.foundryFor(seat), accepts);
  }

  /** The GM prepares the world, the players come, and in some evenings the GM leaves. */
  #opening(): Choice | undefined {
    const { length } = this.evening.steps;
    const gm = this.#gm;
    if (!gm) return undefined;
    while (this.#opened < OPENING.length) {
      const acts = OPENING[this.#opened++];
      const choice = this.#act(gm, (offer) => acts.test(offer.do));
      if (choice) return choice;
    }
    return length === this.#gmLeavesAt ? this.#act(gm, named("leave")) : undefined;
  }

  async #closing(): Promise<Choice | undefined> {
    const { evening, luck } = this;
    const acts = CLOSING[evening.steps.length - this.length + CLOSING.length];
    if (!acts) return undefined;
    const seat = (!acts.test("reload") && this.#gm) || luck.pick(evening.seats);
    await seat.lookAtTracker();
    const places = [
      evening.foundryFor(seat),
      ...this.#places(seat, "tracker"),
      ...this.#places(seat, "window"),
    ];
    const choices = places.flatMap((place) => {
      const isInvented = (offer: Offer) =>
        acts.test(offer.do) && offer.on.match(INVENTED_NAME) !== null;
      const choice =
        this.#whims.among(place, isInvented) ??
        this.#whims.among(place, (offer) => acts.test(offer.do));
      return choice ? [choice] : [];
    });
    // The tracker's End comes after Foundry's acts, and is the usual way.
    return luck.happens(0.6) ? choices.at(-1) : choices[0];
  }

  /** People finish with a window before they go on, most of the time. */
  #inWindow(): Choice | undefined {
    const { evening, luck } = this;
    const seat = evening.seats.find(({ windows }) => windows.some(({ document }) => !document));
    if (!seat || luck.happens(0.08)) return undefined;
    const [place] = this.#places(seat, "window");
    const among = (accepts: (offer: Offer) => boolean) => this.#whims.among(place, accepts);
    const visits = this.#visitsTo(place);
    const wasRefused = evening.last.place.root === place.root && evening.last.step.do === "submit";
    if (luck.happens((visits - 2) / MOST_VISITS + (wasRefused ? 0.3 : 0)))
      return among(named("close"));
    const isBlank = (offer: Offer) =>
      matching("textarea, [type=text]")(offer) && !offer.element.value;
    const mending = (wasRefused || visits === 0) && luck.happens(0.4) ? among(isBlank) : undefined;
    const isDone = !wasRefused && luck.happens(0.45 + visits / 5);
    return (
      mending ??
      (isDone ? among(matching("[type=submit], .bm-primary, [data-creates]")) : undefined) ??
      among((offer) => !/^(close|submit)$/.test(offer.do)) ??
      among(() => true)
    );
  }

  async #twist(): Promise<Choice | undefined> {
    const gm = this.#gm;
    if (!gm) this.#cues = [];
    while (this.#cues.length > 0) {
      const { card, accepts } = this.#cues.shift();
      if (!card) await gm.lookAtTracker();
      const places = card
        ? this.#places(gm, "card").filter((place) => cardIdOf(place) === card)
        : [this.evening.foundryFor(gm), ...this.#places(gm, "tracker")];
      const choices = places.map((place) => this.#whims.among(place, accepts)).filter(Boolean);
      if (choices.length > 0) return this.luck.pick(choices);
    }
    return undefined;
  }

  /** The card that the last step posted or played, for each user to whom it shows such a control. */
  #viewsOfLastCard(selector: string): Place[] {
    const { before, after, place } = this.evening.last;
    const posted = after.data.ChatMessage.findLast(({ _id }) => !before.card(_id));
    const id = posted?._id ?? cardIdOf(place);
    if (!id) return [];
    return this.evening.seats
      .flatMap((seat) => this.#places(seat, "card"))
      .filter((card) => cardIdOf(card) === id && this.#visitsTo(card) <= MOST_VISITS)
      .filter(({ root }) => root.querySelector(selector));
  }

  /** A card is played to its end by whoever can, and then played on if it allows. */
  #sameCard(): Choice | undefined {
    const { luck } = this;
    if (refusalIn(this.evening.last) || !luck.happens(0.9)) return undefined;
    // An option that is taken as soon as it shows is never tried late, when there is more to take back.
    const isAnswered = luck.happens(0.92) && this.#viewsOfLastCard(ANSWERS).length > 0;
    const selector = isAnswered ? ANSWERS : FORWARD.card;
    return this.#whims.among(luck.pick(this.#viewsOfLastCard(selector)), matching(selector));
  }

  /** Any change may be undone, or upset and then undone. */
  #followUp(): Choice | undefined {
    const { evening, luck } = this;
    const { last, seats } = evening;
    const whims = this.#whims;
    if (last.before === last.after) return undefined;
    if (this.#gm && luck.happens(0.04 * whims.tasteFor("upsetting")))
      return this.#act(this.#gm, (offer) => offer.upsets && whims.hasInMind(offer));
    if (!luck.happens(last.offer.upsets ? 0.3 : 0.06 * whims.tasteFor("undoing"))) return undefined;
    const cards = this.#places((luck.happens(0.7) && this.#gm) || luck.pick(seats), "card");
    return whims.among(
      cards.find(({ root }) => root.querySelector("[data-do=undo]")),
      named("undo"),
    );
  }

  /** A control that this run has never pressed is pressed as soon as it shows. */
  #neverReached(): Choice | undefined {
    const seat = this.luck.pick(this.evening.seats);
    const controls = seat.all(":is(#chat, .bm-sheet) [data-do]:not([disabled])");
    const element = controls.find(({ dataset }) => !this.#whims.tally.has(dataset.do));
    if (!element) return undefined;
    const place = this.evening.placesFor(seat).find(({ root }) => root.contains(element));
    return this.#whims.among(place, (offer) => offer.element === element);
  }

  /** Answers the latest card, or else plays the turn, or else starts a fight. */
  async #forward(seat: Seat): Promise<Choice | undefined> {
    const { evening, luck } = this;
    const whims = this.#whims;
    for (const someone of [seat, ...evening.seats])
      for (const card of this.#places(someone, "card").slice(0, 2)) {
        if (this.#visitsTo(card) > MOST_VISITS || !card.root.querySelector(FORWARD.card)) continue;
        // A card that waits is also the one whose other controls matter.
        const choice = whims.among(
          card,
          luck.happens(0.75) ? matching(FORWARD.card) : (offer) => !/undo|fold/.test(offer.do),
        );
        if (choice && luck.happens(0.85)) return choice;
      }
    await seat.lookAtTracker();
    const [tracker] = this.#places(seat, "tracker");
    if (!seat.game.combat?.combatants.size)
      return this.#act(seat, named("add all to combat")) ?? whims.among(tracker, named("openJoin"));
    const isStuck = evening.last.place.kind === "tracker" && evening.last.told.length > 0;
    const onRow =
      !isStuck && luck.happens(0.8) ? whims.among(tracker, matching(FORWARD.row)) : undefined;
    return onRow ?? whims.among(tracker, matching(FORWARD.tracker));
  }

  /** Gets to an attack by the shortest way. The players' characters have the most options, so the turn often goes to them. */
  async #fight(seat: Seat): Promise<Choice | undefined> {
    const gm = this.#gm;
    const combat = gm?.game.combat;
    if (!gm) return this.luck.happens(0.3) ? this.#act(seat, named("join")) : undefined;
    if (!combat?.combatants.size) return this.#forward(seat);
    const onTracker = async (someone: Seat, accepts: Cue["accepts"]) => {
      await someone.lookAtTracker();
      return this.#whims.among(this.#places(someone, "tracker")[0], accepts);
    };
    const isAttack = matching(ATTACK);
    const attack = (await onTracker(seat, isAttack)) ?? (await onTracker(gm, isAttack));
    if (attack && this.luck.happens(combat.combatant?.hasPlayerOwner ? 1 : 0.5)) return attack;
    this.#cues = [{ accepts: isAttack }];
    if (!combat.started) return onTracker(gm, named("start"));
    const waiting = combat.turns.filter((row) => row.hasPlayerOwner && row !== combat.combatant);
    const isWaiting = (offer: Offer) =>
      offer.do === "set turn" && waiting.some(({ name }) => name === offer.on);
    const turn = this.luck.happens(0.7) ? this.#act(gm, isWaiting) : undefined;
    return turn ?? onTracker(gm, named("nextRound"));
  }

  /** A secret is spent once players have read it, so an evening needs fresh ones. Most are fighters who join a fight. */
  #newcomer(): Choice | undefined {
    const gm = this.#gm;
    if (!gm) return undefined;
    if (this.luck.happens(0.15))
      return this.#act(gm, (offer) => offer.do === "tool" && /import/.test(offer.on));
    if (this.luck.happens(0.1)) return this.#act(gm, named("start encounter"));
    if (!gm.game.combat?.started) return undefined;
    return this.#act(gm, (offer) => offer.do === "bring villain" && !/god-weapons/.test(offer.on));
  }

  async #anywhere(): Promise<Choice | undefined> {
    const { evening, luck } = this;
    const { last, seats } = evening;
    const whims = this.#whims;
    // Someone who has just opened a sheet goes on with it for a while.
    const isAtSheet =
      seats.includes(last.place.seat) &&
      luck.happens(last.step.do === "open sheet" ? 0.95 : last.place.kind === "sheet" ? 0.65 : 0);
    const seat = isAtSheet ? last.place.seat : luck.weighted(seats, ({ isGM }) => (isGM ? 1.5 : 1));
    const areas = {
      fight: 4,
      forward: 4.5,
      newcomer: 2.2,
      card: 2,
      tracker: 2,
      sheet: 0.5,
      foundry: 3.5,
    };
    const area = isAtSheet
      ? "sheet"
      : luck.weighted(Object.keys(areas), (name) => areas[name] * whims.tasteFor(name));
    if (area === "newcomer") return this.#newcomer();
    if (area === "fight") return this.#fight(seat);
    if (area === "forward") return this.#forward(seat);
    if (area === "foundry") return this.#act(seat);
    if (area === "tracker") await seat.lookAtTracker();
    const places = this.#places(seat, area);
    const place = luck.weighted(places, (each) => 0.5 ** places.indexOf(each) + 0.03);
    // Half of a sheet shows only while it is edited.
    const editing =
      area === "sheet" &&
      luck.happens(0.25) &&
      whims.among(place, matching("[data-action=toggleEditing]:not(.bm-primary)"));
    // Most settled cards offer nothing but these, which would otherwise fill the evening.
    const isDull = (offer: Offer) => /^(undo|close|tab|button fold)$/.test(offer.do);
    const takesDull = luck.happens(0.1);
    return editing || whims.among(place, (offer) => takesDull || !isDull(offer));
  }
}
