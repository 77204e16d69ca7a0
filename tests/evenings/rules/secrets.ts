/**
 * Rule 3: no player's page holds a name or a number that was never shown to them. The rule does not ask the system what is
 * secret. It follows the names that the evening has invented, from Foundry's own facts: rights, tokens and rows.
 */
import { ownershipLevel } from "../../../playground/shared/permissions";
import { INVENTED_NAME } from "../luck";
import { SECRET_NUMBERS } from "../moves/editing";
import type { Seat } from "../seat";
import { SYSTEM_ID, type World } from "../world";
import { causeOf, type Breach, type Played, type Rule } from "./rule";

const PLAYERS = ["player1000000000", "player2000000000"];
const [LIMITED, OBSERVER, OWNER] = [1, 2, 3];
const SECRET_NUMBER = new RegExp(
  `(?<![\\w.-])(${Object.values(SECRET_NUMBERS).join("|")})(?![\\w.%])`,
  "g",
);

const NUMBERED_NAME = new RegExp(`${INVENTED_NAME.source}( \\d+\\b)?`, "g");
const SECRET = new RegExp(`${NUMBERED_NAME.source}|${SECRET_NUMBER.source}`, "g");

/** Whoever reads « Garde 2 » has also read « Garde ». */
const withStems = (names: string[] | null): string[] =>
  names?.flatMap((name) => [name, name.split(" ")[0]]) ?? [];

const namesIn = (...texts: unknown[]): string[] => withStems(texts.join("\n").match(NUMBERED_NAME));

const hasRight = (actor, level: number): boolean =>
  PLAYERS.some((player) => ownershipLevel(actor.ownership, player) >= level);

/** Whether a player may read an actor's numbers: as its observer, or as the god-weapon that acts for it. */
function isOpen(world: World, actor): boolean {
  const masters = (actor.system?.bonds ?? []).filter(({ reins }) => reins === "weapon");
  const isLent = masters.some(({ id }) => world.actor(id) && hasRight(world.actor(id), OWNER));
  return hasRight(actor, OBSERVER) || (isLent && world.setting("weaponActs") === true);
}

const heedsNames = (world: World): boolean => world.setting("unknownNames") !== false;

/**
 * The names that Foundry or the GM now shows to some player, those that the GM keeps back, and those of the tokens that players
 * see, whether or not these show their name.
 */
function standing(world: World): { open: string[]; kept: string[]; seen: string[] } {
  const open: string[] = [];
  const kept: string[] = [];
  const seen: string[] = [];
  const showsName = ({ displayName }) => !heedsNames(world) || [30, 50].includes(displayName);
  for (const actor of world.actors.values()) {
    const standsFor = ({ actorId, actorLink }) => actorId === actor._id && actorLink;
    const tokens = actor.token ? [actor.token] : world.tokens.filter(standsFor);
    const rows = world.rows.filter(
      ({ actorId, tokenId }) => actorId === actor._id && !tokenId && !actor.token,
    );
    const faces = [...tokens, ...rows.map(({ hidden }) => ({ ...actor.prototypeToken, hidden }))];
    const shown = faces
      .filter((face) => !face.hidden && showsName(face))
      .map(({ name }) => name || actor.name);
    // The system makes a copy, so the right that it inherits is not the GM's choice.
    const isHiddenCopy =
      actor.flags?.[SYSTEM_ID]?.copyOf && faces.length > 0 && faces.every(({ hidden }) => hidden);
    if (isOpen(world, actor))
      open.push(...namesIn(JSON.stringify(actor), ...faces.map(({ name }) => name)));
    else if (hasRight(actor, LIMITED) && !isHiddenCopy) open.push(...namesIn(actor.name));
    open.push(...namesIn(...shown));
    for (const { hidden, name } of faces) if (!hidden) seen.push(...namesIn(name || actor.name));
    if (faces.length === 0) continue;
    // Hiding one guard makes no secret of the actor that all the guards come from.
    const original = actor.token
      ? world.actor(actor._id)
      : world.actor(actor.flags?.[SYSTEM_ID]?.copyOf);
    const shared = namesIn(original?.name, original?.prototypeToken?.name);
    const own = namesIn(actor.name, ...faces.map(({ name }) => name));
    kept.push(...own.filter((name) => !shared.includes(name)));
  }
  for (const token of world.tokens)
    if (!token.hidden && showsName(token)) open.push(...namesIn(token.name));
  return { open, kept, seen };
}

/** Every text and attribute of a page, each with the element that holds it. */
function search(node: Node, found: Map<string, Element>): void {
  for (let child = node.firstChild; child; child = child.nextSibling) {
    const isText = child.nodeType === child.TEXT_NODE;
    const texts = isText
      ? [child.data]
      : [...(child.attributes ?? [])].map(({ name, value }) => (name === "style" ? "" : value));
    for (const match of withStems(texts.join("\n").match(SECRET)))
      found.set(match, isText ? node : child);
    search(child, found);
  }
}

function whereIs(element: Element): string {
  const card = element.closest(".bm-card")?.dataset.kind;
  if (card) return `a ${card} card`;
  const part = element.closest(
    "#chat, #combat, #directory, #notifications, #board, #hotbar, .application",
  );
  return part?.matches("#chat, #combat, #directory, #notifications, #board, #hotbar")
    ? `#${part.id}`
    : "a window";
}

function secretsOn(seat: Seat): Map<string, Element> {
  const found = new Map<string, Element>();
  search(seat.window.document.body, found);
  return found;
}

export function secrets(): Rule {
  /** Players talk to each other, so what one has been shown is no secret from the other. */
  const shown = new Set<string>();
  /** A name stays here once its token or its row is gone. */
  const kept = new Set<string>();
  /** Once the GM stops hiding tokens' names, players may read these, even if the token is gone. */
  const seen = new Set<string>();

  function* judge(played: Played): Iterable<Breach> {
    const { before, after, seats, commands } = played;
    if (before !== after) {
      const now = standing(after);
      for (const name of now.open) shown.add(name);
      for (const name of now.kept) kept.add(name);
      for (const name of now.seen) seen.add(name);
      if (!heedsNames(after)) for (const name of seen) shown.add(name);
      for (const actor of after.actors.values())
        for (const number of JSON.stringify(actor.system).match(SECRET_NUMBER) ?? [])
          (isOpen(after, actor) ? shown : kept).add(number);
    }
    // The GM has chosen to lift the secret of the actor whose sheet this is.
    if (played.step.do === "dropGuise")
      for (const name of namesIn(played.place.name)) kept.delete(name);
    // A right that the GM sets by hand is their choice, even on a hidden copy.
    if (played.step.do === "set rights" && !played.step.value.endsWith(" 0"))
      for (const name of namesIn(played.step.on)) shown.add(name);
    // A duplicate has never been in play, so players know it by the prototype token that it was given.
    if (played.step.do === "duplicate actor")
      for (const [uuid, { prototypeToken }] of after.actors)
        if (!before.actors.has(uuid))
          for (const name of namesIn(prototypeToken.name)) shown.add(name);
    const isRevealing = commands.some((name) => /reveal|sendSpoils/i.test(name));
    const lookers = before === after ? [played.place.seat] : seats;
    for (const seat of lookers.filter((each) => seats.includes(each) && !each.isGM))
      for (const [secret, element] of secretsOn(seat)) {
        if (kept.has(secret) && !shown.has(secret) && !isRevealing)
          yield [
            `${causeOf(played)} shows a secret in ${whereIs(element)}`,
            `${seat.user} reads ${secret}: ${element.outerHTML.slice(0, 300)}`,
          ];
        shown.add(secret);
      }
  }
  return () => judge;
}
