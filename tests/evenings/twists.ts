/** Features meet when what has just changed is built upon, then taken away, and then looked back on. */
import type { Luck } from "./luck";
import type { Offer } from "./moves/offer";
import { causeOf, type Played } from "./rules/rule";
import { actorsChangedBy, type Tally } from "./whims";

/** What the GM does next, where it is on offer. */
export interface Cue {
  /** The id of the card that offers it. With none, it is on the tracker or among Foundry's acts. */
  card?: string;
  accepts(offer: Offer): boolean;
}

/** Each with its chance for a newcomer, who has no story yet. */
const BUILDING_ON = [
  { acts: /^hurt/, chance: 0.9 },
  { acts: /^(type in bar|toggle status)/, chance: 0.2 },
  { acts: /^open sheet/, chance: 0.3 },
  { acts: /^(hide|rename|write notes|stock|set rights|duplicate|export)/, chance: 0.25 },
];
const TAKING_AWAY = [
  /^(delete token|remove row)/,
  /^(delete token|remove row)/,
  /^(delete actor|import older)/,
  /^endCombat/,
  /^(endCombat|delete combat|delete scene)/,
];
const LOOKING_BACK = /^(advance clock|endCombat|reload)/;

/** These acts bear on everyone, so their label names no actor. */
const ON_EVERYONE = /^(endCombat|delete combat|delete scene|advance clock|reload)/;

/** The names of one of the actors that a step has changed. A player's character is spared, as the evening needs them. */
function subjectOf(played: Played, luck: Luck): string[] {
  const { data, tokens } = played.after;
  const isPlayed = ({ _id }) => data.User.some(({ character }) => character === _id);
  const actor = luck.weighted(actorsChangedBy(played), (each) => (isPlayed(each) ? 0.1 : 1));
  if (!actor || (isPlayed(actor) && luck.happens(0.7))) return [];
  if (actor.token) return [actor.token.name];
  const own = tokens.filter(({ actorId }) => actorId === actor._id);
  return [actor, actor.prototypeToken, ...own].flatMap((face) => face?.name || []);
}

/** The card that can undo a step. */
const cardOf = ({ before, after }: Played): string | undefined =>
  after.data.ChatMessage.findLast(
    ({ _id, system }) => system?.steps?.length > (before.card(_id)?.system.steps?.length ?? 0),
  )?._id;

/**
 * What follows a step, if anything does. A twist is likely after a newcomer's entrance, after a step that ties two actors, and
 * after a kind of step that has seldom had one.
 */
export function inventTwist(played: Played, luck: Luck, tally: Tally): Cue[] {
  const { before, after } = played;
  const names = subjectOf(played, luck);
  if (names.length === 0) return [];
  const cause = causeOf(played);
  const isEntrance = after.data.Actor.length > before.data.Actor.length;
  const isTie = actorsChangedBy(played).length === 2;
  const chance = isEntrance ? 0.8 : (isTie ? 1.5 : 0.4) / (1 + tally.twistsAfter(cause));
  if (!luck.happens(chance)) return [];
  tally.noteTwist(cause);

  const cue = (acts: RegExp): Cue => ({
    accepts: (offer) =>
      acts.test(offer.do) &&
      (ON_EVERYONE.test(offer.do) || names.some((name) => offer.on.includes(name))),
  });
  const building = BUILDING_ON.filter((each) => luck.happens(isEntrance ? each.chance : 0.1)).map(
    ({ acts }) => cue(acts),
  );
  const card = cardOf(played);
  if (!card || (isEntrance && played.step.in === "foundry") || luck.happens(isEntrance ? 0.5 : 0.2))
    return [...building, cue(luck.pick(TAKING_AWAY)), cue(LOOKING_BACK)];

  const undo = { card, accepts: (offer: Offer) => offer.do === "undo" };
  // An undo is most at risk when what it created is in use, or when one of its actors is gone.
  if (isEntrance) return [cue(/^place token/), ...building, undo];
  return [...building, cue(luck.happens(0.5) ? /^delete actor/ : luck.pick(TAKING_AWAY)), undo];
}
