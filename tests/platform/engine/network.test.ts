import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { holdsReceipt } from "../../../src/platform/engine/transactions/receipts";
import { GUARD, RAGNAR, runCommand, YSOLDE } from "./game";
import { ALICE, BOB, GM, GM2 } from "./memory-store";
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

test("a lone GM's tab takes three round trips: the plan, its writes, and clearing it", async () => {
  gm.roundTrips = 0;
  await answerTo(gm.send("damage", HIT));
  expect(gm.roundTrips).toBe(3);
});

test("beside another GM, a player's request stands for the lease, and the GM's own command takes one", async () => {
  server.open(GM2, 300);
  await wait(10_000);
  gm.roundTrips = 0;
  await answerTo(player.send("damage", HIT));
  expect(gm.roundTrips).toBe(3);
  await answerTo(gm.send("damage", HIT));
  expect(gm.roundTrips).toBe(3 + 4);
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
  await wait(1);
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
  void quick.leadership.enqueue(() =>
    Promise.resolve(quick.userChanged(GM.id, { claim: { tab: gm.id, number: 9 } })),
  );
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

const PAY = { actor: RAGNAR, cost: 1 };
const coins = () => server.world.system(RAGNAR).coins;

test("a player whose GM's tab is frozen has paid within 3 s, and at once the next time", async () => {
  const near = server.open(ALICE, 150);
  gm.suspend(30_000);
  void near.send("pay", PAY);
  await wait(2950);
  expect(coins()).toBe(999);
  await wait(1000);
  void near.send("pay", PAY);
  await wait(1000);
  expect(coins()).toBe(998);
  await wait(60_000);
  expect([coins(), near.overdueWarnings]).toEqual([998, 0]);
});

test.each([1500, 1800, 2000, 2100, 2200, 2300, 2400, 2600, 2900, 3200, 3600, 4200])(
  "a count happens once when the GM's tab wakes after %i ms, as its sender falls back",
  async (sleep) => {
    const writers = [];
    server.onWrite = (writes, writer) => writes.forEach(() => writers.push(writer));
    gm.suspend(sleep);
    expect((await answerTo(player.send("spend", PAY))).reply.refusal).toBeUndefined();
    expect([coins(), writers.length]).toEqual([999, 1]);
  },
);

test("a player who hears nothing does not fall back on a command that the GM's tab has run", async () => {
  player.suspend(6000);
  await answerTo(player.send("spend", PAY));
  expect([coins(), player.roundTrips]).toEqual([999, 1]);
});

test("a player cannot withdraw another's request", async () => {
  void gm.leadership.enqueue(() => new Promise((resolve) => setTimeout(resolve, 1000)));
  const sent = player.send("damage", HIT);
  await wait(700);
  gm.relay.receive({ kind: "withdrawn", ticket: `${player.id}x2` }, BOB);
  expect(await answerTo(sent)).not.toBeNull();
});

test("a second GM takes over from a frozen tab", async () => {
  const second = server.open(GM2, 100);
  await wait(2000);
  gm.suspend(30_000);
  void player.send("damage", HIT);
  await wait(8000);
  expect([second.leadership.isLeader, efforts()]).toEqual([true, [9, 9, 9]]);
});

test.each([0, 1])(
  "a GM with a lag of 2,100 ms still writes, beside %i other tab",
  async (others) => {
    server.close(gm);
    const slow = server.open(GM, 2100);
    if (others) server.open(GM2, 2100);
    await wait(20_000);
    await answerTo(slow.send("damage", HIT));
    expect(efforts()).toEqual([9, 9, 9]);
  },
);

test.each([100, 400, 700, 1000, 1300, 1600])(
  "play goes on when the GM's line drops %i ms into a command",
  async (delay) => {
    const sent = gm.send("damage", HIT);
    await wait(delay);
    gm.drop(600);
    expect((await answerTo(sent)).reply.refusal).toBeUndefined();
    await answerTo(player.send("damage", HIT));
    expect(efforts()).toEqual([8, 8, 8]);
  },
);

test("a write that is never answered holds up the queue for a while only", async () => {
  gm.answersToLose = 1;
  await answerTo(Promise.all([gm.send("damage", HIT), player.send("damage", HIT)]));
  expect(efforts()).toEqual([8, 8, 8]);
});

test("a burst of typing is stored one round trip after its last key", async () => {
  gm.suspend(30_000);
  for (let row = 0; row < 25; row++) {
    void player.send("row", { actor: RAGNAR, row: `r${row}`, text: "typed" });
    await wait(20);
  }
  await wait(600);
  expect(player.relay.outbox.unanswered).toEqual([]);
  expect(server.world.system(RAGNAR).rows).toHaveLength(25);
});

test("two people who edit different rows at once keep both, and the later of two on one row wins", async () => {
  const edit = (tab, row, text) => tab.send("row", { actor: RAGNAR, row, text });
  await answerTo(Promise.all([edit(gm, "a", "gm"), edit(player, "b", "player")]));
  void edit(gm, "a", "first");
  await wait(50);
  await answerTo(edit(player, "a", "second"));
  expect(server.world.system(RAGNAR).rows).toEqual([
    { id: "a", text: "second" },
    { id: "b", text: "player" },
  ]);
});

test("two numbers typed at once in one field are not added up", async () => {
  const edit = (tab, text) => tab.send("row", { actor: RAGNAR, row: "a", text });
  await answerTo(edit(gm, 1));
  await answerTo(Promise.all([edit(gm, 5), edit(player, 7)]));
  expect(server.world.system(RAGNAR).rows).toEqual([{ id: "a", text: 7 }]);
});

test("two counts that cross both leave their receipt, so that neither can land again", async () => {
  server.close(gm);
  const twin = server.open(ALICE, 200);
  await wait(2000);
  const answers = await answerTo(Promise.all([player.send("spend", PAY), twin.send("spend", PAY)]));
  const held = answers.map(({ id }) => holdsReceipt(player.store, RAGNAR, id));
  expect(held).toEqual([true, true]);
});

test("a GM who arrives lets a player's tab finish the plan that it is writing", async () => {
  server.close(gm);
  server.write(GM, [{ op: "update", uuid: YSOLDE, update: { owner: ALICE.id } }]);
  await wait(2000);
  const writers = new Set();
  server.onWrite = (writes, writer) =>
    writes.some(({ uuid }) => uuid === YSOLDE) && writers.add(writer.user.id);
  void player.send("damage", { targets: [RAGNAR, YSOLDE], damage: 1 });
  await wait(350);
  const arrival = server.open(GM2, 5);
  await wait(50);
  await answerTo(arrival.send("tire", { actor: GUARD }));
  expect([efforts(), [...writers]]).toEqual([[9, 9, 10], [ALICE.id]]);
});

test("a command that is sent again is known by its receipt on a document that its input does not name", async () => {
  const command = { id: "again", name: "tireFresh", input: { targets: [GUARD] } };
  await answerTo(runCommand(gm.store, GM, command));
  expect(await answerTo(runCommand(gm.store, GM, command))).toMatchObject({ repeated: true });
  expect(server.world.system(GUARD).fatigue).toBe(1);
});

test("with no GM, two tabs that count from one value both count", async () => {
  server.close(gm);
  const twin = server.open(ALICE, 200);
  await wait(2000);
  await answerTo(Promise.all([player.send("spend", PAY), twin.send("spend", PAY)]));
  expect(coins()).toBe(998);
});

test.each([5, 250, 300])("with no GM, one of two tabs gets the one axe (lag %i)", async (lag) => {
  server.close(gm);
  server.write(GM, [{ op: "update", uuid: YSOLDE, update: { owner: ALICE.id } }]);
  server.write(GM, [{ op: "update", uuid: GUARD, update: { owner: ALICE.id } }]);
  const twin = server.open(ALICE, lag);
  await wait(2000);
  const takers = [player.send("take", { to: YSOLDE }), twin.send("take", { to: GUARD })];
  const refusals = (await answerTo(Promise.all(takers))).flatMap(
    ({ reply }) => reply.refusal ?? [],
  );
  expect(refusals.map(({ key }) => key)).toEqual(["BM.Error.documentGone"]);
  const uuids = [...server.world.documents.keys()];
  expect(uuids.filter((uuid) => uuid.endsWith(".axe"))).toHaveLength(1);
  expect(uuids.filter((uuid) => uuid.startsWith("ChatMessage."))).toHaveLength(1);
});

test("a player goes on using their own actor when the GM is cut off in mid-plan", async () => {
  server.afterNextWrite((writer) => server.close(writer));
  void gm.send("damage", HIT);
  await wait(2000);
  expect((await answerTo(player.send("pay", PAY))).reply.refusal).toBeUndefined();
  await answerTo(server.open(GM, 100).send("tire", { actor: GUARD }));
  expect([coins(), efforts()]).toEqual([999, [9, 9, 9]]);
});
