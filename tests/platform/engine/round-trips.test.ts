import { LAG, timeAnswers } from "../../support/answers";
import { castWorld } from "../../support/cast";
import { expect, test } from "../../support/table";

// The clock is fake, so only messages take time: these are counts.
test("each of a player's gestures reaches the table in its number of round trips", async ({
  table,
}) => {
  table.load(castWorld({ scene: true }));
  const { times, answersAtOnce } = await timeAnswers(table);
  const { silentLeader, ...others } = times;
  const trips = Object.entries(others).map(([name, time]) => [name, Math.round(time / (2 * LAG))]);
  expect(Object.fromEntries(trips)).toEqual({
    ...{ plainUpdate: 1, typedValue: 1, box: 1, freeTest: 1, attackDice: 1, burst: 1 },
    ...{ paidRoll: 2, defence: 2, next: 2, applySeen: 3, applyDone: 4 },
  });
  expect(silentLeader).toBeLessThan(3000);
  expect(answersAtOnce).toBe(true);
});
