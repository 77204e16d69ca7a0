/** What runs in the GM's tab. It is injected alone, so it imports nothing. */

interface Listed<T> extends Iterable<T> {
  size: number;
  values(): Iterator<T>;
  get(id: string): T;
  getName(name: string): T;
}

interface Actor {
  uuid: string;
  system: { ticked: number };
  items: Listed<{ uuid: string }>;
  sheet: { render(options: object): Promise<unknown>; close(): Promise<unknown> };
  update(changes: object): Promise<unknown>;
}

interface Combat {
  turns: { system: object }[];
  startCombat(): Promise<unknown>;
  nextTurn(): Promise<unknown>;
  nextRound(): Promise<unknown>;
  endCombat(): Promise<unknown>;
}

declare const game: {
  actors: Listed<Actor>;
  messages: Listed<{ uuid: string; delete(): Promise<unknown> }>;
  combat: Combat;
  system: {
    api: { metal: Record<"attack" | "damage", (input: object) => Promise<string | null>> };
  };
};
declare const canvas: { scene: { tokens: Listed<{ actor: Actor }> } };
declare const ui: { combat: { render(...args: unknown[]): Promise<unknown> } };
declare const CONFIG: { Dice: { randomUniform(): number } };
declare const Hooks: {
  events: Record<string, unknown[]>;
  once(hook: string, listener: () => void): void;
};
declare const ChatMessage: { deleteDocuments(ids: string[], options: object): Promise<unknown> };
declare const foundry: { applications: { instances: Map<string, unknown> } };

const BUNDLE = "/systems/bloodlust-metal/";
const pause = (ms = 0): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));
const hero = (): Actor => game.actors.getName("Ragnar");
const guard = (): Actor => canvas.scene.tokens.getName("Garde 1").actor;

// Every die shows 4, so that every exchange does the same work.
CONFIG.Dice.randomUniform = () => 1 - 3.5 / 6;

async function attack(): Promise<string> {
  const weapon = hero().items.getName("Hache lourde").uuid;
  const id = await game.system.api.metal.attack({
    actor: hero().uuid,
    weapon,
    targets: [guard().uuid],
    quick: true,
  });
  if (!id) throw new Error("The attack was refused.");
  return id;
}

async function apply(id: string): Promise<void> {
  const applied = new Promise<void>((resolve) => Hooks.once("bloodlust-metal.damage", resolve));
  const selector = `[data-card="${game.messages.get(id).uuid}"] [data-do="metal.apply"]`;
  const deadline = performance.now() + 10_000;
  while (!document.querySelector(selector)) {
    if (performance.now() > deadline) throw new Error("The card has no Apply button.");
    await pause();
  }
  document.querySelector<HTMLElement>(selector)?.click();
  await applied;
}

/** Attacks, applies, then heals the target. With `tidy`, chat keeps its size. */
export async function exchange(times: number, tidy = false): Promise<void> {
  for (let done = 0; done < times; done++) {
    const id = await attack();
    await apply(id);
    await guard().update({ "system.ticked": 0 });
    if (tidy) await game.messages.get(id).delete();
  }
}

/** Counts the calls that `work` causes to a method or a getter, among those whose stack `counts` accepts. */
async function countCalls(
  owner: object,
  name: string,
  work: () => Promise<unknown>,
  counts = (_stack: string[]) => true,
): Promise<number> {
  let holder = owner;
  while (!Object.hasOwn(holder, name)) holder = Object.getPrototypeOf(holder);
  const original = Object.getOwnPropertyDescriptor(holder, name) ?? {};
  let calls = 0;
  function counted(this: object, ...args: unknown[]): unknown {
    if (counts(String(new Error().stack).split("\n").slice(2))) calls += 1;
    return (original.get ?? original.value).apply(this, args);
  }
  Object.defineProperty(owner, name, {
    configurable: true,
    [original.get ? "get" : "value"]: counted,
  });
  await work();
  await pause(200);
  if (holder === owner) Object.defineProperty(owner, name, original);
  else Reflect.deleteProperty(owner, name);
  return calls;
}

/** How often one exchange has the system go through the messages or the actors. */
export async function walks(): Promise<number> {
  const bySystem = (stack: string[]): boolean => stack.some((frame) => frame.includes(BUNDLE));
  const play = (): Promise<void> => exchange(1, true);
  return (
    (await countCalls(game.messages, "values", play, bySystem)) +
    (await countCalls(game.actors, "values", play, bySystem))
  );
}

export async function startCombat(): Promise<void> {
  await game.combat.startCombat();
  await pause(500);
}

export async function nextTurn(): Promise<void> {
  await game.combat.nextTurn();
}

export async function endCombat(): Promise<void> {
  await game.combat.endCombat();
}

/** Fells every unlinked token with one command. */
export async function fellCrowd(): Promise<void> {
  const targets = [...canvas.scene.tokens]
    .map(({ actor }) => actor.uuid)
    .filter((uuid) => uuid.startsWith("Scene."));
  if (!(await game.system.api.metal.damage({ targets, damage: 30 })))
    throw new Error("The damage was refused.");
}

export async function undoLast(): Promise<void> {
  const before = guard().system.ticked;
  [...document.querySelectorAll<HTMLElement>('#chat .bm-card-foot [data-do="undo"]')]
    .at(-1)
    ?.click();
  const deadline = performance.now() + 20_000;
  while (guard().system.ticked === before) {
    if (performance.now() > deadline) throw new Error("Nothing was undone.");
    await pause(50);
  }
  await pause(1000);
}

export async function drawTracker(times: number): Promise<void> {
  for (let done = 0; done < times; done++) await ui.combat.render();
}

/** Preparing a row is what reads its combatant's `actions`. */
export async function preparationsPerRow(): Promise<number> {
  const { turns } = game.combat;
  const calls = await countCalls(Object.getPrototypeOf(turns[0]?.system), "actions", () =>
    drawTracker(1),
  );
  return calls / turns.length;
}

/** The most drawings of the tracker that the system asks for during any one of a few commands. */
export async function redrawsPerCommand(): Promise<number> {
  let card = "";
  const commands = [
    async () => (card = await attack()),
    () => apply(card),
    () => game.combat.nextTurn(),
    () => game.combat.nextRound(),
  ];
  const counts: number[] = [];
  for (const command of commands) {
    counts.push(
      await countCalls(ui.combat, "render", command, ([caller = ""]) => caller.includes(BUNDLE)),
    );
  }
  return Math.max(...counts);
}

export async function openSheet(times: number): Promise<void> {
  for (let done = 0; done < times; done++) {
    await hero().sheet.render({ force: true });
    await hero().sheet.close();
  }
}

/** Clears the chat, waits for the last floating text to go, and counts what is still registered. */
export async function tidyUp(): Promise<{ hooks: number; windows: number }> {
  await ChatMessage.deleteDocuments([], { deleteAll: true });
  await pause(4000);
  return {
    hooks: Object.values(Hooks.events).flat().length,
    windows: foundry.applications.instances.size,
  };
}
