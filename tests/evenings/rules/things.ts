/** Rule 4, first half: coins and items are conserved. */
import { actorWithDelta } from "../../../playground/shared/tokens";
import { wordsIn } from "../moves/screen";
import type { Seat } from "../seat";
import { SYSTEM_ID, type World } from "../world";
import { causeOf, undoneBy, type Breach, type Played, type Rule } from "./rule";

/** By these, people say what exists. Any other control only moves things. */
const CREATIVE =
  /^(edit|addItem|createItem|removeItem|metal\.countCoins|metal\.useUp|drop (item|actor) from list|stock|import older export)$/;

function holdingsOf(actor): Map<string, number> {
  const held = new Map<string, number>(Object.entries(actor.system?.purse ?? {}));
  for (const { type, name, system } of actor.items ?? []) {
    // A drag copies what is part of someone: an aspect, a power, a claw.
    if (/aspect|power|godWeapon/.test(type) || system?.traits?.includes("natural")) continue;
    held.set(name, (held.get(name) ?? 0) + (type === "belonging" ? (system?.quantity ?? 1) : 1));
  }
  return held;
}

/** What a step has added to all actors together, less what it has taken. */
function balanceOf(before: World, after: World): [string, number][] {
  const balance = new Map<string, number>();
  for (const [uuid, earlier] of before.actors) {
    const is = after.actors.get(uuid);
    if (!is) continue;
    // What an unlinked token gains or loses by following its base actor is not its own.
    const was = is.token ? actorWithDelta(after.actor(is._id), earlier.token.delta) : earlier;
    for (const [actor, sign] of [
      [was, -1],
      [is, 1],
    ])
      for (const [what, count] of holdingsOf(actor))
        balance.set(what, (balance.get(what) ?? 0) + sign * count);
  }
  // A gift may go to an actor that the same step creates.
  const newcomers = [...after.actors].filter(([uuid]) => !before.actors.has(uuid));
  const isMadeUp = (what: string, count: number): boolean =>
    newcomers.some(([, actor]) => holdingsOf(actor).get(what) === -count);
  return [...balance].filter(([what, count]) => count !== 0 && !isMadeUp(what, count));
}

/** What an actor holds that people gave it or wrote in it after its creation. */
function gainsOf(actor, born, world: World): string[] {
  const had = holdingsOf(born);
  const things = [...holdingsOf(actor)].filter(([what, count]) => count > (had.get(what) ?? 0));
  // A copy only stands in for its original as a bearer.
  const original = world.actor(actor.flags?.[SYSTEM_ID]?.copyOf);
  const notGained = [born, original].flatMap((each) => each?.system.bonds ?? []);
  const bonds = (actor.system.bonds ?? []).filter(
    ({ id }) => !notGained.some((bond) => bond.id === id),
  );
  return [
    ...things.map(([what]) => what),
    ...bonds.map(() => "a god-weapon"),
    ...(actor.name === born.name ? [] : ["a name"]),
    ...((actor.system.notes ?? "") === (born.system.notes ?? "") ? [] : ["notes"]),
  ];
}

/** Whether a sheet calls its actor unique, by a ticked box or by a tag. */
function showsUnique({ element }, { game }: Seat): boolean {
  const marks = element.querySelectorAll(".bm-tag, label:has(:checked)");
  return [...marks].some((mark) => wordsIn(mark) === game.i18n.localize("BM.Unique.label"));
}

export function things(): Rule {
  const firstSeen = new Map();
  /** What the GM last read on each actor's sheet. */
  const isUnique = new Map<string, boolean>();

  function* judge(played: Played): Iterable<Breach> {
    const { before, after, step, commands } = played;
    for (const [uuid, actor] of before.actors) if (!firstSeen.has(uuid)) firstSeen.set(uuid, actor);
    for (const seat of played.seats.filter(({ isGM }) => isGM))
      for (const sheet of seat.windows.filter(({ document }) => document))
        isUnique.set(sheet.document.uuid, showsUnique(sheet, seat));
    if (before === after) return;
    // An undo may take the mark back while no sheet is open.
    if (undoneBy(played).length > 0) isUnique.clear();
    const causes = [step.do, ...commands, ...undoneBy(played).map(({ command }) => command)];
    // A deleted copy's spoils come from its card, so they may be gained with nothing lost.
    const isFromCopies =
      causes.includes("metal.sendSpoils") &&
      before.data.ChatMessage.some(({ system }) => system?.fallen?.some(({ carried }) => carried));
    const isFree = isFromCopies || causes.some((name) => CREATIVE.test(name));
    const balance = isFree ? [] : balanceOf(before, after);
    // A promoted figurant lives on as a character.
    const isPromotion = causes.some((name) => /^metal\.(promote|raiseHeir)$/.test(name));
    if (balance.length > 0)
      yield [`${causeOf(played)} makes or destroys things`, JSON.stringify(balance)];

    for (const [uuid, actor] of before.actors) {
      if (after.actors.has(uuid) || actor.token || step.do === "delete actor" || isPromotion)
        continue;
      // An undo takes back the gifts that it names along with the actor.
      const gains = undoneBy(played).length > 0 ? [] : gainsOf(actor, firstSeen.get(uuid), before);
      const what = actor.flags?.[SYSTEM_ID]?.copyOf ? "a copy" : "an actor";
      if (isUnique.get(uuid))
        yield [`${causeOf(played)} deletes ${what} that its sheet calls unique`, actor.name];
      if (gains.length > 0)
        yield [
          `${causeOf(played)} deletes ${what} that has gained something`,
          `${actor.name}: ${gains.join(", ")}`,
        ];
    }
  }
  return () => judge;
}
