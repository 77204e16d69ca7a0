/** A world that has been played for a long time, for the tests and the benchmark of what must not grow with it. */
import type { Page } from "@playwright/test";
import { asList, type Data } from "../../playground/shared/data";
import type { WorldData } from "../../playground/shared/protocol";

export interface WorldSize {
  cards: number;
  actors: number;
  scenes: number;
}

const TOKENS_PER_SCENE = 30;

const idOf = (kind: string, index: number): string =>
  kind + String(index).padStart(16 - kind.length, "0");

const times = <T>(length: number, make: (index: number) => T): T[] =>
  Array.from({ length }, (_, index) => make(index));

const stepsOf = (card: Data): Data[] => asList((card.system as Data).steps);

/**
 * Adds figurants, old scenes where a third of the tokens are wounded, and copies of the latest card to a snapshot that
 * has the token « Garde 1 ». The copies' steps are the latest, but they are listed first, so that the snapshot's own cards stay in view.
 */
export function aged(world: WorldData, { cards, actors, scenes }: WorldSize): WorldData {
  const [scene] = world.Scene;
  const token = asList(scene?.tokens).find(({ name }) => name === "Garde 1");
  const guard = world.Actor.find(({ _id }) => _id === token?.actorId);
  const card = world.ChatMessage.at(-1);
  if (!guard || !token || !card) throw new Error("The world needs « Garde 1 » and a card.");

  const oldToken = (index: number): Data => ({
    ...token,
    _id: idOf("token", index),
    name: `Garde d’antan ${index}`,
    delta: index % 3 === 0 ? { system: { ticked: 3 } } : {},
  });
  const oldScene = (index: number): Data => ({
    ...scene,
    _id: idOf("scene", index),
    name: `Scène ${index}`,
    active: false,
    tokens: times(TOKENS_PER_SCENE, oldToken),
  });
  const figurant = (index: number): Data => ({
    ...guard,
    _id: idOf("actor", index),
    name: `Figurant ${index}`,
  });
  const laterCard = (index: number): Data => {
    const id = idOf("card", index);
    const steps = stepsOf(card).map((step) => ({ ...step, id, at: Number(step.at) + index + 1 }));
    const timestamp = Number(world.ChatMessage[0]?.timestamp) - cards + index;
    return { ...card, _id: id, timestamp, system: { ...(card.system as Data), steps } };
  };
  return structuredClone({
    ...world,
    Actor: [...world.Actor, ...times(actors, figurant)],
    Scene: [...world.Scene, ...times(scenes, oldScene)],
    ChatMessage: [...times(cards, laterCard), ...world.ChatMessage],
  });
}

export type Walks = Record<"messages" | "scenes" | "actors", { ours: string[]; host: number }>;

/** A walk is ours if our bundle calls the collection, and the host's if the host does, even on our behalf. */
const COUNT_WALKS = `{
  globalThis.walks = {};
  Error.stackTraceLimit = 30;
  for (const name of ["messages", "scenes", "actors"]) {
    const walks = (globalThis.walks[name] = { ours: [], host: 0 });
    game[name].values = function () {
      const frames = new Error().stack.split("\\n").slice(2);
      const caller = frames.find((frame) => !/ at (get contents|\\S*\\.(find|filter|some|every|map|reduce|forEach)|\\S*\\[Symbol\\.iterator\\]) /.test(frame));
      if (/systems.bloodlust-metal|headless.system/.test(caller)) walks.ours.push(caller.trim());
      else walks.host += 1;
      return Object.getPrototypeOf(this).values.call(this);
    };
  }
}`;

/** The walks that a tab makes through the world's large collections during `action`. Ours are listed by their caller. */
export async function walksDuring(page: Page, action: () => Promise<unknown>): Promise<Walks> {
  await page.evaluate(COUNT_WALKS);
  await action();
  return page.evaluate(`for (const name in walks) delete game[name].values; walks`);
}
