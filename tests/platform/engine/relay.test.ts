/** The guards of the relay that another guard backs up, so that no whole game shows their absence. */
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Leadership } from "../../../src/platform/engine/relay/leadership";
import { Relay } from "../../../src/platform/engine/relay/relay";
import { Interrupted } from "../../../src/platform/engine/transactions/store";
import { ALICE, GM } from "./memory-store";

const ACCEPTED = { warnings: [], hookCalls: [] };
const wait = (milliseconds) => vi.advanceTimersByTimeAsync(milliseconds);

function deferred() {
  let resolve;
  const promise = new Promise((settle) => (resolve = settle));
  return { promise, resolve };
}

/** One tab, whose ports are spies. The tab called "first" leads. A command's name is its kind. */
function openTab(user, tab) {
  const lead = {
    tab,
    claimed: { user: GM.id, tab: "first", number: 1 },
    isGm: () => user.isGM,
    latestClaim: () => lead.claimed,
    isConnected: () => true,
    isAnotherGmConnected: () => false,
    ...{ claim: vi.fn(), ping: vi.fn(), standBy: vi.fn(), catchUp: vi.fn() },
  };
  const leadership = new Leadership(lead);
  let ids = 0;
  const write = vi.fn(async () => ACCEPTED);
  const port = {
    user: () => user,
    serverTime: () => Date.now(),
    newId: () => `id${++ids}`,
    kindOf: ({ name }) => name,
    rehearse: async ({ name }) => ({
      fields: ["effort"],
      ...(name === "set" && { writeDirectly: write }),
    }),
    execute: vi.fn(async () => ACCEPTED),
    ...{ emit: vi.fn(), announce: vi.fn(), tellOverdue: vi.fn(), catchUp: vi.fn() },
  };
  const relay = new Relay(port, leadership);
  leadership.checkLeader();
  leadership.onChange(() => relay.followNewLeader());
  return {
    ...{ lead, leadership, port, relay, write },
    send: (name) => void relay.outbox.send({ name, input: {}, scene: "" }),
    requested: () => port.emit.mock.calls.flatMap(([{ command }]) => command?.name ?? []),
    loseLead() {
      lead.claimed = { user: GM.id, tab: "second", number: 2 };
      leadership.checkLeader();
    },
  };
}

beforeEach(() => void vi.useFakeTimers());

afterEach(() => {
  vi.clearAllTimers();
  vi.useRealTimers();
});

test("a lone GM's tab checks its line before it writes again after a lost answer", async () => {
  const { leadership, lead } = openTab(GM, "first");
  await leadership.enqueue(async () => {});
  expect(lead.ping).not.toHaveBeenCalled();
  await expect(leadership.prove(() => Promise.reject(new Interrupted()))).rejects.toThrow();
  await leadership.enqueue(async () => {});
  expect(lead.ping).toHaveBeenCalledOnce();
});

test("a former leader says that it has stopped only once its last task is over", async () => {
  const { leadership, lead, loseLead } = openTab(GM, "first");
  const task = deferred();
  void leadership.enqueue(() => task.promise);
  await wait(1);
  loseLead();
  await wait(1000);
  expect(lead.standBy).not.toHaveBeenCalled();
  task.resolve();
  await wait(1);
  expect(lead.standBy).toHaveBeenCalledOnce();
});

test("a request that is repeated is run once, and answered each time", async () => {
  const { relay, port } = openTab(GM, "first");
  const request = { kind: "request", ticket: "t", command: {}, sentAt: Date.now() };
  for (let times = 0; times < 2; times++) {
    relay.receive(request, ALICE);
    await wait(1);
  }
  expect(port.execute).toHaveBeenCalledOnce();
  expect(port.emit.mock.calls.map(([{ kind }]) => kind)).toEqual(["heard", "reply", "reply"]);
});

test.each([
  { changesLeader: false, runs: 1 },
  { changesLeader: true, runs: 0 },
])(
  "a player falls back only on what no leader can have begun: %o",
  async ({ changesLeader, runs }) => {
    const { send, port, loseLead } = openTab(ALICE, "player");
    send("queued");
    await wait(100);
    if (changesLeader) loseLead();
    await wait(10_000);
    expect(port.execute).toHaveBeenCalledTimes(runs);
  },
);

test("a command does not leave before the value that was typed just ahead of it is stored", async () => {
  const { send, write, requested } = openTab(ALICE, "player");
  const stored = deferred();
  write.mockReturnValue(stored.promise);
  send("set");
  send("queued");
  await wait(1000);
  expect(requested()).toEqual([]);
  stored.resolve(ACCEPTED);
  await wait(1);
  expect(requested()).toEqual(["queued"]);
});

test("a typed value follows through the queue a roll that changes the same field", async () => {
  const { send, write, requested } = openTab(ALICE, "player");
  send("roll");
  send("set");
  await wait(100);
  expect(requested()).toEqual(["roll", "set"]);
  expect(write).not.toHaveBeenCalled();
});
