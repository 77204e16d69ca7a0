/** Which offer of a place an evening takes: rare ones first, by its own tastes, and about the actors that it has in mind. */
import { INVENTED_NAME, type Luck } from "./luck";
import type { Offer, Place } from "./moves/offer";
import type { Played } from "./rules/rule";

export type Choice = [Place, Offer];

/** What has been played over all the evenings of a run. */
export class Tally {
  readonly #kinds = new Map<string, number>();
  readonly #names = new Set<string>();
  readonly #twists = new Map<string, number>();

  note(offer: Offer): void {
    this.#kinds.set(kindOf(offer), this.countOf(offer) + 1);
    this.#names.add(offer.do);
  }

  countOf(offer: Offer): number {
    return this.#kinds.get(kindOf(offer)) ?? 0;
  }

  has(name: string): boolean {
    return this.#names.has(name);
  }

  noteTwist(cause: string): void {
    this.#twists.set(cause, this.twistsAfter(cause) + 1);
  }

  twistsAfter(cause: string): number {
    return this.#twists.get(cause) ?? 0;
  }
}

const kindOf = (offer: Offer): string => offer.kind ?? offer.do;

const stampOf = (actor): string =>
  JSON.stringify([actor?._stats?.modifiedTime, actor?.token?.delta, actor?.items?.length]);

export const actorsChangedBy = ({ before, after }: Played) =>
  [...after.actors]
    .filter(([uuid, actor]) => stampOf(actor) !== stampOf(before.actors.get(uuid)))
    .map(([, actor]) => actor);

export class Whims {
  /** Some evenings are all fights, and others all sheets and deletions. */
  readonly #tastes = new Map<string, number>();
  /** The names of a few actors. */
  #inMind: string[] = [];

  constructor(
    private readonly luck: Luck,
    readonly tally: Tally,
  ) {}

  /** A factor that holds for the whole evening. */
  tasteFor(name: string): number {
    if (!this.#tastes.has(name)) this.#tastes.set(name, this.luck.pick([0.3, 1, 1, 3]));
    return this.#tastes.get(name);
  }

  hasInMind({ on }: Offer): boolean {
    return on === "" || this.#inMind.some((name) => on.includes(name));
  }

  /** The evening keeps coming back to the actors that have just changed, and to those that it has invented. */
  follow(played: Played): void {
    const { offer, before, after } = played;
    this.tally.note(offer);
    if (before === after) return;
    const changed = actorsChangedBy(played).map((actor) => actor.token?.name ?? actor.name);
    const invented = [...after.data.Actor, ...after.tokens].flatMap(
      ({ name }) => name.match(INVENTED_NAME) ?? [],
    );
    const recalled =
      invented.length > 0 && this.luck.happens(0.3) ? [this.luck.pick(invented)] : [];
    this.#inMind = [...new Set([...changed.slice(0, 2), ...recalled, ...this.#inMind])].slice(0, 3);
  }

  /** Picks a kind first, so that thirty boxes weigh no more than one button. */
  among(place: Place | undefined, accepts = (_offer: Offer) => true): Choice | undefined {
    const kinds = new Map<string, Offer[]>();
    for (const offer of place?.offers().filter(accepts) ?? [])
      kinds.set(kindOf(offer), [...(kinds.get(kindOf(offer)) ?? []), offer]);
    const alike = this.luck.weighted([...kinds.values()], ([offer]) => this.#wishFor(offer));
    if (!alike) return undefined;
    return [place, this.luck.weighted(alike, (offer) => (this.hasInMind(offer) ? 5 : 1))];
  }

  #wishFor(offer: Offer): number {
    const wish = (offer.weight ?? 1) * this.tasteFor(kindOf(offer));
    if (!offer.element) return this.tally.countOf(offer) > 0 ? wish : wish * 5;
    if (offer.element.dataset.do && !this.tally.has(offer.do)) return 20;
    return wish / (1 + this.tally.countOf(offer)) ** 0.8;
  }
}
