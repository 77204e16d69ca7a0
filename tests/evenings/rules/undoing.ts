/** Rule 5: Undo gives back the world as it was, or refuses. A reload changes nothing. */
import { wordsIn } from "../moves/screen";
import type { Seat } from "../seat";
import { differences, isRemembered, kindOfPath, sayDifferences, type World } from "../world";
import { undoneBy, type Breach, type Played, type Rule } from "./rule";

/** Undo takes back what a move to another turn caused, and never the move. */
const THE_TURN = /^Combat\.\w+\.(round|turn|system\.(round|cycles|pastRounds|lastActiveScene))/;

/** What the leader sends by itself after a user's command. */
const FOLLOW_UP = /^(nextTurn|\w+\.applyUncontested)$/;

export function undoing(): Rule {
  /** The worlds around each recorded step, with the ids of all that were recorded with it. */
  const history = new Map<
    string,
    { before: World; after: World; keys: string[]; commands: string[] }
  >();
  const keyOf = ({ id, target }) => `${id} ${target}`;

  function* judge(played: Played): Iterable<Breach> {
    const { before, after, step, commands } = played;
    if (before === after) return;
    const earlier = new Set(before.steps.map(keyOf));
    const keys = after.steps.map(keyOf).filter((key) => !earlier.has(key));
    const isOneCommand =
      commands.length > 0 && commands.slice(1).every((name) => FOLLOW_UP.test(name));
    // The clock's buttons move it as a module would. The card that may follow records only what that caused.
    if (step.in !== "foundry" && step.do !== "advanceTime" && isOneCommand)
      for (const key of keys) history.set(key, { before, after, keys, commands });

    const undone = undoneBy(played);
    const records = undone.map((each) => history.get(keyOf(each)));
    const isWhole = records.every((record) =>
      record?.keys.every((key) => undone.some((each) => keyOf(each) === key)),
    );
    if (undone.length === 0 || !isWhole) return;
    // The undone steps must be all that happened from the first of them until now.
    const chain = [...new Set(history.values())].filter((record) => records.includes(record));
    const starts = [...chain.slice(1).map((record) => record.before), before];
    if (chain.some((record, at) => differences(record.after, starts[at]).length > 0)) return;
    // A row whose actor is deleted does not come back with its combat.
    const lost = chain[0].before.rows.filter(
      ({ actorId }) => !after.actors.has(`Actor.${actorId}`),
    );
    const isOfLostRow = (path: string) =>
      lost.some(({ _id }) => path.includes(`combatants.${_id}`));
    const left = differences(chain[0].before, after).filter(
      ({ path }) => !THE_TURN.test(path) && !isRemembered(path) && !isOfLostRow(path),
    );
    if (left.length > 0)
      yield [
        `undoing ${chain[0].commands[0]} leaves ${kindOfPath(left[0].path)}`,
        sayDifferences(left),
      ];
  }
  return () => judge;
}

/** What each card tells, whether or not it is folded. A cancelled one is inert, and no longer follows its actors. */
const cardsOn = (seat: Seat): Map<string, string> =>
  new Map(
    seat
      .all("#chat .bm-card:not(.bm-cancelled) .bm-card-body")
      .map((body) => [body.closest("[data-message-id]").dataset.messageId, wordsIn(body)]),
  );

function firstDifference(was: string, is: string): string {
  const from = Math.max(0, [...was].findIndex((letter, at) => letter !== is[at]) - 30);
  return `"${was.slice(from, from + 120)}" became "${is.slice(from, from + 120)}"`;
}

export function reloading(): Rule {
  /** The cards as they were when Foundry last changed the world. Only live ones follow what it does to rights or time. */
  let outdated: World | undefined;
  const stampIn = (world: World | undefined, id: string) => world?.card(id)?._stats.modifiedTime;

  return ({ step, place: { seat } }) => {
    const drawn = step.do === "reload" && cardsOn(seat);
    return function* ({ before, after }: Played): Iterable<Breach> {
      if (!drawn) return void (step.in === "foundry" && before !== after && (outdated = after));
      const changed = differences(before, after).filter(({ path }) => !isRemembered(path));
      if (changed.length > 0)
        yield [`a reload changes ${kindOfPath(changed[0].path)}`, sayDifferences(changed)];
      for (const [id, text] of cardsOn(seat))
        if (drawn.has(id) && drawn.get(id) !== text && stampIn(outdated, id) !== stampIn(after, id))
          yield [
            `a reload changes a ${after.card(id).type} card`,
            firstDifference(drawn.get(id), text),
          ];
    };
  };
}
