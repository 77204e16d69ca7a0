/** How long a player's gestures take to reach another player, on a line with lag. The benchmark and a test share it. */
import type { Page } from "@playwright/test";
import { button, close, dialog, lastCard, quick, startConflict, useAspect } from "./metal-clicks";
import { openSheet, targetTokens, tracker, type Table } from "./table";

export const LAG = 150;

const RAGNAR = `game.actors.getName("Ragnar").system`;
const CARD = "game.messages.contents.at(-1)?.system";
const HOOKS = ["updateActor", "createChatMessage", "updateChatMessage", "updateCombat"];

/** Notes when the tab's user last clicked or pressed a key, and whether a click has left its control looking busy. */
const WATCH_GESTURES = `
  for (const type of ["click", "keydown"])
    document.addEventListener(type, () => (globalThis.actedAt = Date.now()), { capture: true });
  document.addEventListener("click", () =>
    setTimeout(() => (globalThis.lookedBusy = Boolean(document.querySelector("[aria-busy=true]")))),
    { capture: true });`;

/** Notes when each condition first holds, in a tab that is told of every write. */
const watch = (conditions: string[]): string => `{
  const times = (globalThis.times = [${conditions.map(() => "null").join()}]);
  const check = () => [${conditions.join()}].forEach((holds, at) => holds && (times[at] ??= Date.now()));
  for (const hook of ${JSON.stringify(HOOKS)}) Hooks.on(hook, check);
}`;

export interface AnswerTimes {
  /** In milliseconds, from the player's last gesture. */
  times: Record<string, number>;
  /** Whether every clicked control looked busy before any answer could have come. */
  answersAtOnce: boolean;
}

/** `table` holds the world of the cast. */
export async function timeAnswers(table: Table): Promise<AnswerTimes> {
  const gm = await table.join("gm", { lag: LAG });
  const player = await table.join("player1", { lag: LAG });
  const witness = await table.join("player2", { lag: LAG, layout: "collapsed" });
  await player.evaluate(WATCH_GESTURES);
  const result: AnswerTimes = { times: {}, answersAtOnce: true };
  const cardCount = (page: Page): Promise<number> => page.evaluate("game.messages.size");

  async function time(
    gesture: () => Promise<unknown>,
    seen: Record<string, string>,
  ): Promise<void> {
    await table.settle();
    await player.evaluate("void (globalThis.lookedBusy = true)");
    await witness.evaluate(watch(Object.values(seen)));
    await gesture();
    await witness.waitForFunction("times.every(Boolean)");
    const start = await player.evaluate<number>("actedAt");
    const ends = await witness.evaluate<number[]>("times");
    for (const [at, name] of Object.keys(seen).entries())
      result.times[name] = Number(ends[at]) - start;
    result.answersAtOnce &&= await player.evaluate<boolean>("lookedBusy");
  }
  const newCard = async (): Promise<string> => `game.messages.size > ${await cardCount(witness)}`;

  const plain = `actedAt = Date.now(), void game.user.character.update({ "system.effort": 12 })`;
  await time(() => player.evaluate(plain), { plainUpdate: `${RAGNAR}.effort === 12` });

  const sheet = await openSheet(player, "Ragnar");
  const roll = (name: string | RegExp) => () => button(sheet, name).click({ modifiers: ["Shift"] });
  async function openPaidRoll(): Promise<void> {
    await button(sheet, /^Athlète/).click();
    for (const aspect of ["Force", "Tenace"]) await useAspect(player, aspect, "Rehaut");
  }
  const pressRoll = (): Promise<void> => button(dialog(player), "Lancer").click();
  await openPaidRoll();
  await time(pressRoll, { paidRoll: `${CARD}?.steps.length > 0` });

  await table.settle();
  const { resume } = await table.suspend(gm);
  const effort = sheet.locator('[name="system.effort"]');
  await effort.fill("20");
  await time(() => effort.press("Enter"), { typedValue: `${RAGNAR}.effort === 20` });
  const box = sheet.getByRole("checkbox", { name: "Fatigue, case 1 sur 25" });
  await time(() => box.click(), { box: `${RAGNAR}.counters.fatigue === 1` });
  await time(roll(/^Athlète/), { freeTest: await newCard() });
  await sheet.locator(".bm-toggle").click();
  async function typeSkills(): Promise<void> {
    for (const field of await sheet.locator('input[name^="system.skills."]').all()) {
      await field.fill("5");
      await field.press("Enter");
    }
  }
  await time(typeSkills, { burst: `Object.values(${RAGNAR}.skills).every((rank) => rank === 5)` });
  await sheet.locator(".bm-toggle").click();
  await openPaidRoll();
  await time(pressRoll, { silentLeader: `${RAGNAR}.effort < 20` });
  await targetTokens(player, "Garde 1");
  await time(roll("Hache"), { attackDice: await newCard() });
  await close(sheet);
  resume();
  await table.settle();

  await startConflict(gm, ["Ragnar", "Garde 1"]);
  await table.settle();
  const turn = await witness.evaluate<string>("game.combat.system.turnId");
  await time(() => button(tracker(player), /^(Suivant|Finir)/).click(), {
    next: `game.combat.system.turnId !== "${turn}"`,
  });
  await table.forceDice([6, 6, 6, ...new Array<number>(20).fill(1)]);
  await quick(gm, "Garde 1", "Lance", "Ragnar");
  await time(() => button(lastCard(player), "Défendre").click(), {
    defence: `${CARD}.tests.length === 2`,
  });
  const before = await witness.evaluate<number>(`${RAGNAR}.effort`);
  await time(() => button(lastCard(player), "Appliquer").click(), {
    applySeen: `${RAGNAR}.effort !== ${before}`,
    applyDone: `${RAGNAR}.effort !== ${before} && !${CARD}.pending`,
  });
  return result;
}
