import type { Browser } from "@playwright/test";
import { playAmbush, repeatAttack, setAmbush } from "../tests/support/ambush";
import { atMost, type Figure } from "./figures";
import { withTable } from "./tab";

export const gestures = (browser: Browser): Promise<Figure[]> =>
  withTable(browser, "empty", async (table) => {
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
      { measure: "The same: a player's gestures", value: `${busiest}`, target: atMost(2, busiest) },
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
  });
