import type { Browser } from "@playwright/test";
import { playAmbush, repeatAttack, setAmbush } from "../tests/support/ambush";
import { playWholePasse, type PasseCounts } from "../tests/support/whole-passe";
import { atMost, type Figure } from "./figures";
import { withTable } from "./tab";

const DEFAULT_SETTINGS = { automation: true };

async function wholePasse(browser: Browser): Promise<Figure[]> {
  const play = (playersIdle: boolean): Promise<PasseCounts> =>
    withTable(
      browser,
      "empty",
      (table) => playWholePasse(table, { playersIdle }),
      DEFAULT_SETTINGS,
    );
  const { gm, players, blows } = await play(false);
  const alone = await play(true);
  return [
    {
      measure: `A whole passe, two against eight and their captain, ${blows} blows: the GM's gestures`,
      value: `${gm}`,
      target: atMost(8, gm),
    },
    { measure: "The same: each player's gestures", value: players.join(", ") },
    {
      measure: "The same, if no player presses Apply or Next: the GM's gestures",
      value: `${alone.gm}`,
    },
  ];
}

const bandsShare = (browser: Browser): Promise<Figure[]> =>
  withTable(
    browser,
    "empty",
    async (table) => {
      const ambush = await setAmbush(table);
      const { gm, players, chatHeight, blows } = await playAmbush(table, ambush);
      const busiest = Math.max(...players);
      const usualAttack = await repeatAttack(table, ambush);
      return [
        {
          measure: `Eight brigands' passe, ${blows} attacks: the GM's gestures`,
          value: `${gm}`,
          target: atMost(10, gm),
        },
        {
          measure: "The same: a player's gestures",
          value: `${busiest}`,
          target: atMost(2, busiest),
        },
        {
          measure: "The same: chat, once settled",
          value: `${chatHeight} px`,
          target: atMost(600, chatHeight, " px"),
        },
        {
          measure: "Gestures for a character's usual attack",
          value: `${usualAttack}`,
          target: atMost(1, usualAttack),
        },
      ];
    },
    DEFAULT_SETTINGS,
  );

export const gestures = async (browser: Browser): Promise<Figure[]> => [
  ...(await wholePasse(browser)),
  ...(await bandsShare(browser)),
];
