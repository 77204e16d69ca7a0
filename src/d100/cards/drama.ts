/* The dramatic top of a card on which someone dies, falls or fumbles. */
import {
  actorNamedIn,
  deathDrama,
  fallDrama,
  fumbleDrama,
  type Drama,
  type Fall,
  type Staging,
} from "../../platform/cards/drama";
import { valueAt } from "../../platform/core/data";
import { nameIn } from "../../platform/core/names";
import type { Phrase } from "../../platform/core/refusal";
import { orProblem, t } from "../../platform/foundry/i18n";
import { linesIn, testsIn } from "../rules/engine/log";
import { FATIGUE_KILLS, fatigueName } from "../rules/fighter/fighter";
import type { ActionData } from "./action-data";
import { replayCard } from "./action-replay";

const FALL_BY_EFFECT: Record<string, Fall["how"]> = {
  "BM.D100.Effect.dead": "dead",
  [fatigueName(FATIGUE_KILLS).key]: "dead",
  "BM.D100.Effect.dying": "dying",
  "BM.D100.Effect.unconscious": "unconscious",
  "BM.D100.Effect.surrendered": "surrendered",
};

/** The lines that give a fighter a condition or a level of fatigue. */
const STATE_LINES = ["BM.D100.Line.gains", "BM.D100.Line.bleeds"];

/** How a line takes a fighter out of the fight, if it does. */
export function wayOfFalling({ key, data = {} }: Phrase): Fall["how"] | undefined {
  if (!STATE_LINES.includes(key)) return undefined;
  return FALL_BY_EFFECT[String(valueAt(data.effect ?? data.fatigue, ["key"]))];
}

/** A line of format 1 names its fighter in plain text, so it has no face to show. */
function fallIn(line: Phrase): Fall | null {
  const [name, how] = [actorNamedIn(line, "name"), wayOfFalling(line)];
  return name && how ? { name, how } : null;
}

function dramaOfFalls(lines: Phrase[]): Drama | null {
  const falls = lines.flatMap((line) => fallIn(line) ?? []);
  const death = falls.find(({ how }) => how === "dead");
  return death ? deathDrama(death.name) : fallDrama(falls);
}

export const dramatic: Record<string, Staging> = Object.fromEntries(
  STATE_LINES.map((key) => [key, (line: Phrase) => dramaOfFalls([line])]),
);

function dramaOfFumble(card: ActionData): Drama | null {
  const entries = card.isApplied
    ? card.appliedLog
    : orProblem(() => replayCard(card)).value?.entries;
  const fumble = testsIn(entries ?? []).find(({ level }) => level === "fumble");
  if (!fumble) return null;
  const key = fumble.actor === card.actor ? "BM.D100.Level.fumble" : "BM.D100.Card.fumbleOf";
  return fumbleDrama(t(key, { name: nameIn(fumble) }));
}

/** A fall counts once it is applied, as luck or the GM may still prevent it. */
export const actionDrama = (card: ActionData): Drama | null =>
  dramaOfFalls(linesIn(card.appliedLog).map(({ phrase }) => phrase)) ?? dramaOfFumble(card);
