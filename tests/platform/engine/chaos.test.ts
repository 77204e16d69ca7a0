/** Random commands from several users, over a line that lags, freezes and breaks, against a replay with none of that. */
import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { orRefusal, Refusal } from "../../../src/platform/core/refusal";
import { finishPlans } from "../../../src/platform/engine/transactions/writing";
import { GUARD, laterCommands, newWorld, RAGNAR, runCommand, stateOf, YSOLDE } from "./game";
import { ALICE, BOB, GM, GM2, memoryStore } from "./memory-store";
import { Server } from "./network";

const USERS = [GM, GM, GM2, ALICE, BOB];
const ACTORS = [RAGNAR, YSOLDE, GUARD];
const COMMANDS = [
  "damage",
  "damage",
  "attack",
  "apply",
  "apply",
  "newScene",
  "act",
  "motto",
  "forge",
  "undo",
  "undo",
  "undoTarget",
];
const TROUBLES = ["open", "close", "focus", "suspend", "suspendMidway"];

const eventsArbitrary = fc.array(
  fc.record({
    kind: fc.constantFrom(...COMMANDS, ...COMMANDS, ...TROUBLES, ...TROUBLES, "deletion"),
    pick: fc.nat(99),
    size: fc.integer({ min: 1, max: 9 }),
    targets: fc.subarray(ACTORS, { minLength: 1 }),
    pause: fc.constantFrom(0, 0, 40, 150, 400, 900, 2500, 6000),
  }),
  { minLength: 30, maxLength: 30 },
);

const pickFrom = (list, pick) => list[pick % list.length];

function commandFor(tab, { kind, pick, size, targets }, number) {
  const card = pickFrom(tab.store.cards().slice(-4), size) ?? "ChatMessage.none";
  if (kind === "motto")
    return [
      "set",
      {
        uuid: targets[0],
        field: "motto",
        value: `motto ${number}`,
        effort: size < 4 ? 100 + number : undefined,
      },
    ];
  if (kind === "apply") return ["apply", { card }];
  if (!kind.startsWith("undo")) return [kind, { targets, actor: targets[0], damage: size }];
  const steps = tab.world.system(card)?.steps ?? [];
  const { id: step = "none", target } = pickFrom(steps, pick) ?? {};
  const choice = kind === "undo" ? { step } : { step, target };
  const along = orRefusal(() => laterCommands(tab.store, card, choice));
  return ["undo", { card, ...choice, along: along instanceof Refusal ? [] : along }];
}

/** The id of each command, when its first write reaches the server. */
function watchLandings(server, sent): string[] {
  const landed = [];
  server.onWrite = (writes) => {
    for (const { op, uuid, update } of writes) {
      if (op === "create" && uuid.startsWith("ChatMessage."))
        landed.push(uuid.slice("ChatMessage.".length));
      const motto = update?.["system.motto"];
      if (motto) landed.push([...sent.values()].find(({ input }) => input.value === motto).id);
      if (!uuid.startsWith("ChatMessage.") || op !== "update") continue;
      const { id } = JSON.parse(update["system.pending"] || "{}");
      if (sent.get(id)?.name === "apply") landed.push(id);
    }
  };
  return landed;
}

async function play(events, lags) {
  const server = new Server();
  const sent = new Map();
  const landed = watchLandings(server, sent);
  const deleted = new Set();
  for (const [index, user] of [GM, ALICE, BOB, GM].entries())
    server.open(user, pickFrom(lags, index));
  await vi.advanceTimersByTimeAsync(2000);

  for (const [number, event] of events.entries()) {
    const { kind, pick, size } = event;
    const tab = pickFrom(server.tabs, pick);
    const gmTabs = server.tabs.filter(({ user }) => user.isGM);
    if (kind === "open") server.open(pickFrom(USERS, pick), pickFrom(lags, size));
    else if (kind === "focus") pickFrom(gmTabs, pick).focus();
    else if (kind === "suspend") pickFrom(gmTabs, pick).suspend(size * 1500);
    else if (kind === "suspendMidway")
      server.afterNextWrite((writer) => writer.suspend(size * 2500));
    else if (kind === "close") {
      // The GM is back, or replaced, at once: with no GM at all, players' tabs write side by side.
      if (gmTabs.length === 1) server.open(pickFrom([GM, GM2], size), pickFrom(lags, size));
      server.close(pickFrom(gmTabs, pick));
    } else if (kind === "deletion") {
      // While the command that has just saved its plan is sending its writes.
      const remove = () => server.write(GM, [{ op: "delete", uuid: GUARD }]);
      server.afterNextWrite((writer) => setTimeout(remove, 1.5 * writer.lag));
      deleted.add(GUARD);
    } else {
      const [name, input] = commandFor(tab, event, number);
      const answer = tab.send(name, input);
      const command = { id: tab.lastCommandId, name, input, tab, reply: null };
      if (command.id) sent.set(command.id, command);
      void answer.then(({ reply }) => (command.reply = reply));
    }
    await vi.advanceTimersByTimeAsync(event.pause);
  }
  await vi.advanceTimersByTimeAsync(120_000);
  await finishPlans(memoryStore(server.world, GM));
  vi.clearAllTimers();
  return { server, sent, landed, deleted };
}

/** Plays, one after another, the commands that have landed, less the steps that have been undone. */
async function replay({ server, sent, landed }) {
  const world = newWorld();
  const cards = memoryStore(server.world, GM).cards();
  const standing = cards.flatMap((card) => server.world.system(card).steps);
  for (const id of landed) {
    const { name, input } = sent.get(id);
    const steps = standing.filter((step) => step.id === id);
    const targets = steps.filter(({ target }) => target).map(({ target }) => `Actor.${target}`);
    const run = (...command) =>
      runCommand(memoryStore(world, GM), GM, { id, name: command[0], input: command[1] });
    if (name === "apply" && targets.length > 0) {
      await run("damage", { targets, damage: server.world.system(input.card).hits[0].damage });
    } else if (name === "damage" && targets.length > 0) {
      await run(name, { ...input, targets });
    } else if (name === "set" || (steps.length > 0 && name !== "damage")) {
      await run(name, input);
    }
  }
  return world;
}

/** A hit shows as applied while its step stands, and a step goes only by an undo that named it. */
function checkCards({ server, sent, landed }) {
  const cards = memoryStore(server.world, GM)
    .cards()
    .map((card) => server.world.system(card));
  for (const { hits = [], steps, cancelled } of cards) {
    if (cancelled) expect(steps).toEqual([]);
    for (const hit of hits) expect(hit.applied).toBe(steps.some(({ target }) => target === hit.id));
  }
  const undos = [...sent.values()].filter(({ name, reply }) => name === "undo" && !reply?.refusal);
  const named = undos.flatMap(({ input }) => [input.step, ...input.along]);
  const standing = cards.flatMap(({ steps }) => steps.map(({ id }) => id));
  const recorded = landed.filter((id) => sent.get(id).name !== "set");
  expect(recorded.filter((id) => !standing.includes(id) && !named.includes(id))).toEqual([]);
}

const survivors = (world, deleted) =>
  Object.fromEntries(
    Object.entries(stateOf(world)).filter(
      ([uuid]) => ![...deleted].some((gone) => uuid.startsWith(gone)),
    ),
  );

afterEach(() => void vi.useRealTimers());

test("each accepted command lands once, each refused one never, and an undo gives a replay without its step", async () => {
  vi.useFakeTimers();
  const seen = { accepted: 0, refused: 0, undone: 0, undoneWithLater: 0, deletions: 0 };
  const lagsArbitrary = fc.array(fc.constantFrom(5, 50, 150, 300), { minLength: 3, maxLength: 3 });
  const property = fc.asyncProperty(
    fc.noBias(eventsArbitrary),
    lagsArbitrary,
    async (events, lags) => {
      const played = await play(events, lags);
      const { server, sent, landed, deleted } = played;
      expect(server.errors).toEqual([]);
      expect(landed).toEqual([...new Set(landed)]);
      seen.deletions += deleted.size;

      for (const { id, name, input, tab, reply } of sent.values()) {
        if (tab.isOpen) expect(reply, `the answer to ${id}`).not.toBeNull();
        if (!reply) continue;
        seen[reply.refusal ? "refused" : "accepted"] += 1;
        if (name === "undo") {
          if (reply.refusal) continue;
          seen[input.along.length > 0 ? "undoneWithLater" : "undone"] += 1;
          const left = server.world
            .system(input.card)
            .steps.filter((step) => step.id === input.step);
          expect(left.filter((step) => !input.target || step.target === input.target)).toEqual([]);
        } else if (!(name === "set" && deleted.has(input.uuid))) {
          expect(landed.includes(id), `${name} ${id}`).toBe(!reply.refusal);
        }
      }
      checkCards(played);
      expect(survivors(server.world, deleted)).toEqual(survivors(await replay(played), deleted));
    },
  );
  await fc.assert(property, { seed: 11, numRuns: 100, endOnFailure: true });
  expect(Math.min(...Object.values(seen)), JSON.stringify(seen)).toBeGreaterThan(15);
}, 180_000);
