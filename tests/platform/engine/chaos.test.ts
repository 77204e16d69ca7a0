/** Random commands from several users, over a line that lags, freezes and breaks, against a replay with none of that. */
import { finishPlans } from "../../../src/platform/engine/transactions/finishing";
import { holdsReceipt } from "../../../src/platform/engine/transactions/receipts";
import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { orRefusal, Refusal } from "../../../src/platform/core/refusal";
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
  "row",
  "row",
  "pay",
  "pay",
  "spend",
];
const CARDLESS = ["set", "row", "spend"];
const TROUBLES = [
  "open",
  "close",
  "focus",
  "suspend",
  "suspendMidway",
  "drop",
  "dropMidway",
  "loseAnswer",
];

const eventsArbitrary = fc.array(
  fc.record({
    kind: fc.constantFrom(...COMMANDS, ...COMMANDS, ...TROUBLES, ...TROUBLES, "deletion"),
    pick: fc.nat(99),
    size: fc.integer({ min: 1, max: 9 }),
    targets: fc.subarray(ACTORS, { minLength: 1 }),
    pause: fc.constantFrom(0, 0, 40, 150, 400, 900, 2500, 6000),
  }),
  { minLength: 40, maxLength: 40 },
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
  // Mostly on the sender's own actor, so that they need no GM.
  const own = { alice: RAGNAR, bob: YSOLDE }[tab.user.id] ?? pickFrom([RAGNAR, YSOLDE], pick);
  if (kind === "row") return ["row", { actor: own, row: `row${number}`, text: "typed" }];
  if (kind === "pay" || kind === "spend") return [kind, { actor: own, cost: number + 1 }];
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
  const provisional = new Set();
  server.onWrite = (writes) => {
    for (const { op, uuid, data, update } of writes) {
      const card = uuid.startsWith("ChatMessage.") && uuid.slice("ChatMessage.".length);
      const isProvisional = data?.system?.provisional ?? update?.["system.provisional"];
      const wasProvisional = provisional.has(card);
      if (card && op === "create" && !isProvisional) landed.push(card);
      if (card && isProvisional === false && provisional.delete(card)) landed.push(card);
      if (card && isProvisional && !wasProvisional) {
        provisional.add(card);
        // Its command has given way to another tab's, and will land later.
        if (landed.includes(card)) landed.splice(landed.indexOf(card), 1);
      }
      // A row or a count that landed twice would show in the replay.
      for (const { id, name, input } of uuid.startsWith("Actor.") ? sent.values() : []) {
        const isRow =
          name === "row" && update?.["system.rows"]?.some((row) => row.id === input.row);
        const isCount = name === "spend" && holdsReceipt(memoryStore(server.world, GM), uuid, id);
        if ((isRow || isCount) && !landed.includes(id)) landed.push(id);
      }
      const motto = update?.["system.motto"];
      if (motto) landed.push([...sent.values()].find(({ input }) => input.value === motto).id);
      if (!uuid.startsWith("ChatMessage.") || op !== "update") continue;
      const { id } = JSON.parse(update["system.pending"] || "{}");
      if (sent.get(id)?.name === "apply") landed.push(id);
    }
  };
  return landed;
}

/** A write that crosses another is mended by its own tab, so one that is cut off just then loses the other: see docs/network.md. */
const cut = (tab, act) => tab.owesMending || act();

/** A GM's only tab writes with no lease, so a click there while it hears nothing is drafted on old data. */
const isDeafAndAlone = (tab) => tab.isSuspended && tab.user.isGM && tab.leadership.isAlone;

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
    if (gmTabs.length === 0) server.open(GM, pickFrom(lags, size));
    else if (kind === "drop") cut(tab, () => tab.drop(size * 300));
    else if (kind === "dropMidway")
      server.afterNextWrite((writer) => cut(writer, () => writer.drop(size * 300)));
    else if (kind === "loseAnswer") tab.answersToLose = 1;
    else if (kind === "open") server.open(pickFrom(USERS, pick), pickFrom(lags, size));
    else if (kind === "focus") pickFrom(gmTabs, pick).focus();
    else if (kind === "suspend") pickFrom(gmTabs, pick).suspend(size * 1500);
    else if (kind === "suspendMidway")
      server.afterNextWrite((writer) => writer.suspend(size * 2500));
    else if (kind === "close") {
      // The GM is back, or replaced, at once: with no GM at all, players' tabs write side by side.
      if (gmTabs.length === 1) server.open(pickFrom([GM, GM2], size), pickFrom(lags, size));
      const closing = pickFrom(gmTabs, pick);
      cut(closing, () => server.close(closing));
    } else if (kind === "deletion") {
      // While the command that has just saved its plan is sending its writes.
      const remove = () => server.write(GM, [{ op: "delete", uuid: GUARD }]);
      server.afterNextWrite((writer) => setTimeout(remove, 1.5 * writer.lag));
      deleted.add(GUARD);
    } else if (!isDeafAndAlone(tab)) {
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
    } else if (CARDLESS.includes(name) || (steps.length > 0 && name !== "damage")) {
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
  const recorded = landed.filter((id) => !CARDLESS.includes(sent.get(id).name));
  expect(recorded.filter((id) => !standing.includes(id) && !named.includes(id))).toEqual([]);
}

/** Rows that were added at the same time may be in either order. */
function survivors(world, deleted) {
  const state = Object.entries(stateOf(world));
  for (const [, system] of state) system.rows?.sort((a, b) => a.id.localeCompare(b.id));
  return Object.fromEntries(
    state.filter(([uuid]) => ![...deleted].some((gone) => uuid.startsWith(gone))),
  );
}

afterEach(() => void vi.useRealTimers());

test("each accepted command lands once, each refused one never, and an undo gives a replay without its step", async () => {
  vi.useFakeTimers();
  const seen = {
    accepted: 0,
    refused: 0,
    undone: 0,
    undoneWithLater: 0,
    deletions: 0,
    crossings: 0,
  };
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
      seen.crossings += server.crossings;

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
  await fc.assert(property, { seed: 11, numRuns: 110, endOnFailure: true });
  expect(Math.min(...Object.values(seen)), JSON.stringify(seen)).toBeGreaterThan(15);
}, 180_000);
