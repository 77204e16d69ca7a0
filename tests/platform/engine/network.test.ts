import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { GUARD, RAGNAR, YSOLDE } from "./game";
import { ALICE, GM, GM2 } from "./memory-store";
import { Server } from "./network";

let server, gm, player;
const wait = (milliseconds) => vi.advanceTimersByTimeAsync(milliseconds);
const HIT = { targets: [RAGNAR, YSOLDE, GUARD], damage: 1 };
const efforts = () => HIT.targets.map((uuid) => server.world.system(uuid).effort);

async function answerTo(sent) {
  let answer = null;
  void sent.then((given) => (answer = given));
  await wait(60_000);
  return answer;
}

beforeEach(async () => {
  vi.useFakeTimers();
  server = new Server();
  [gm, player] = [server.open(GM, 300), server.open(ALICE, 300)];
  await wait(10_000);
});

afterEach(() => {
  vi.clearAllTimers();
  vi.useRealTimers();
  expect(server.errors).toEqual([]);
});

test("a command takes four round trips at most: the lease, the plan, its writes, and clearing it", async () => {
  gm.roundTrips = 0;
  await answerTo(gm.send("damage", HIT));
  expect(gm.roundTrips).toBe(4);
});

test("three hits land three times when the GM changes tab after the second", async () => {
  const twin = server.open(GM, 300);
  await wait(2000);
  gm.focus();
  await wait(2000);
  const sent = [gm.send("damage", HIT), gm.send("damage", HIT)];
  await wait(700);
  twin.focus();
  await answerTo(Promise.all([...sent, twin.send("damage", HIT)]));
  expect(efforts()).toEqual([7, 7, 7]);
});

test("a player is told that a silent GM's tab still has their command, and trying again does not double it", async () => {
  gm.suspend(14_000);
  const first = player.send("damage", HIT);
  await wait(13_000);
  expect(player.overdueWarnings).toBe(1);
  const answers = await answerTo(Promise.all([first, player.send("damage", HIT)]));
  expect(answers[1]).toEqual(answers[0]);
  expect(efforts()).toEqual([9, 9, 9]);
});

test("the same command sent twice in good time happens twice", async () => {
  await answerTo(Promise.all([player.send("damage", HIT), player.send("damage", HIT)]));
  expect(efforts()).toEqual([8, 8, 8]);
});

test("a tab that wakes after another has taken over writes nothing", async () => {
  const twin = server.open(GM, 300);
  await wait(10_000);
  twin.suspend(9000);
  await answerTo(
    Promise.all([player.send("tire", { actor: RAGNAR }), player.send("tire", { actor: RAGNAR })]),
  );
  expect([gm.leadership.isLeader, server.world.system(RAGNAR).fatigue]).toEqual([true, 2]);
});

test.each([400, 1000, 1600, 2200, 2800])(
  "the second GM finishes a command whose tab closes after %i ms",
  async (delay) => {
    server.open(GM2, 100);
    const sent = player.send("damage", HIT);
    await wait(delay);
    server.close(gm);
    expect((await answerTo(sent)).reply.refusal).toBeUndefined();
    expect(efforts()).toEqual([9, 9, 9]);
  },
);

test("a command that the GM's tab never started is refused once the GM has left", async () => {
  gm.suspend(5000);
  const sent = player.send("damage", HIT);
  await wait(1000);
  server.close(gm);
  expect((await answerTo(sent)).reply.refusal.key).toBe("BM.Error.needsGm");
  server.open(GM, 100);
  await wait(60_000);
  expect(efforts()).toEqual([10, 10, 10]);
});

test("a player cannot answer in the GM's place", async () => {
  const sent = player.send("damage", HIT);
  const reply = { refusal: { key: "forged" }, warnings: [], hookCalls: [] };
  player.relay.receive({ kind: "reply", ticket: `${player.id}x2`, reply }, ALICE);
  expect((await answerTo(sent)).reply.refusal).toBeUndefined();
});

test("a tab that has lost the lead starts none of the commands in its queue", async () => {
  const quick = server.open(GM, 5);
  await wait(10_000);
  quick.send("damage", HIT);
  await wait(100);
  const task = vi.fn();
  void quick.leadership.enqueue(() => Promise.resolve(quick.userChanged(GM.id, { tab: gm.id })));
  await answerTo(quick.leadership.enqueue(task));
  expect(task).not.toHaveBeenCalled();
});

test("a refused command that was asked for twice is not run once it could be", async () => {
  gm.suspend(5000);
  const refused = player.send("apply", { card: `ChatMessage.${gm.id}x1` });
  await wait(3000);
  // The GM's own command reaches the queue between the player's two requests.
  gm.hear(() => gm.send("attack", HIT));
  expect((await answerTo(refused)).reply.refusal.key).toBe("BM.Error.documentGone");
  expect(efforts()).toEqual([10, 10, 10]);
});
