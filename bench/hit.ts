import type { Browser } from "@playwright/test";
import { randomID, type Data } from "../playground/shared/data";
import type { WorldData } from "../playground/shared/protocol";
import { atMost, ms, type Figure } from "./figures";
import { shareOf, type Share } from "./share";
import { withTab } from "./tab";

/** What sampling can tell from "the same". */
const NOISE = 1.25;

const padded = (list: Data[], length: number): Data[] =>
  Array.from(
    { length },
    (_, index) =>
      list[index] ?? { ...list[index % list.length], _id: randomID(), name: `Copy ${index}` },
  );

function measure(
  browser: Browser,
  played: WorldData,
  messages: number,
  actors: number,
): Promise<Share & { walks: number }> {
  const world = {
    ...played,
    ChatMessage: padded(played.ChatMessage, messages),
    Actor: padded(played.Actor, actors),
  };
  return withTab(browser, world, async (tab) => {
    const share = await shareOf(tab, `hit-${messages}`, 20, (times) =>
      tab.call("exchange", times, true),
    );
    return { ...share, walks: await tab.call("walks") };
  });
}

export async function hit(browser: Browser): Promise<Figure[]> {
  const played = await withTab(browser, "metal", (tab) =>
    tab.call("exchange", 1).then(tab.snapshot),
  );
  const small = await measure(browser, played, 200, 50);
  const large = await measure(browser, played, 2000, 500);
  const ratio = large.ours / small.ours;
  return [
    {
      measure: "A hit among 200 messages and 50 actors: ours + the host's",
      value: `${ms(small.ours)} + ${ms(small.host)}`,
    },
    {
      measure: "A hit among 2,000 messages and 500 actors",
      value: `${ms(large.ours)} + ${ms(large.host)}`,
    },
    {
      measure: "Our share, large world over small",
      value: ratio.toFixed(2),
      target: { text: `the same (under ${NOISE})`, met: ratio < NOISE },
    },
    {
      measure: "Walks of `game.messages` or `game.actors` in a hit",
      value: `${large.walks}`,
      target: atMost(0, large.walks),
    },
  ];
}
