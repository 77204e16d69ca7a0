/* A command's dice. Its sender's fall on the sender's tab, during the rehearsal; all others fall where it is written. */
import type { SendersDice } from "../relay/messages";

export interface DiceSource {
  /** What the sender has rolled so far. */
  readonly senders: SendersDice;
  evaluate(roll: Roll, isSenders: boolean): Promise<void>;
}

/** Ends a rehearsal at the first dice that are not its sender's. */
export class NeedsOtherDice extends Error {}

const noDice = (): SendersDice => ({ rolls: [], entered: false, isShown: false });

/** Rolls through Foundry's own evaluation, which asks for real dice if the user has set it to. */
export function rehearsalDice(): DiceSource {
  const senders = noDice();
  async function evaluate(roll: Roll, isSenders: boolean): Promise<void> {
    if (!isSenders) throw new NeedsOtherDice();
    await roll.evaluate({ allowInteractive: true });
    senders.entered ||= roll.dice.some(({ method }) => method === "manual");
    senders.rolls.push(
      roll.dice.flatMap(({ faces, results }) =>
        results.map(({ result }) => ({ sides: faces ?? 0, face: result })),
      ),
    );
  }
  return { senders, evaluate };
}

/** Gives a roll the faces that fit it. A pool may have changed since its rehearsal: Foundry rolls the dice that it lacks. */
function presetFaces(roll: Roll, thrown: SendersDice["rolls"][number]): void {
  const left = thrown.filter(({ sides, face }) => face >= 1 && face <= sides);
  for (const die of roll.dice) {
    const fitting = left.filter(({ sides }) => sides === die.faces).slice(0, die.number);
    for (const each of fitting) left.splice(left.indexOf(each), 1);
    die.results = fitting.map(({ face }) => ({ result: face, active: true }));
  }
}

/** Reuses the sender's faces. It never asks for real dice, which would hold up the queue. */
export function replayedDice(given: SendersDice = noDice()): DiceSource {
  const senders: SendersDice = { ...given, rolls: [] };
  async function evaluate(roll: Roll, isSenders: boolean): Promise<void> {
    const thrown = isSenders ? given.rolls[senders.rolls.length] : undefined;
    if (thrown) {
      senders.rolls.push(thrown);
      presetFaces(roll, thrown);
    }
    await roll.evaluate({ allowInteractive: false });
  }
  return { senders, evaluate };
}
