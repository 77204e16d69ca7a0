/*
 * Dice on the screen. Dice So Nice animates the rolls that a new message holds, and hides it meanwhile. Any others come
 * with their card's write, and each tab shows them for itself. Only drawing waits for dice: the command has landed.
 */
import * as v from "valibot";
import { valueAt } from "../core/data";
import { SYSTEM_ID } from "../core/system";
import type { ShownDice } from "../engine/transactions/store";
import { diceSoNice, redrawMessage } from "../foundry/adapter";
import { redraw } from "../ui/redraw";

/** An animation may never end, as in a hidden tab. */
const TIME_LIMIT_MS = 6000;

const shownDiceSchema: v.GenericSchema<ShownDice> = v.object({
  user: v.string(),
  rolls: v.array(v.object({ json: v.string(), audience: v.nullable(v.array(v.string())) })),
});

/** The end of the latest animation that each message is waiting for: of the rolls that it holds, and of later dice. */
const ownDice = new WeakMap<ChatMessage, Promise<unknown>>();
const laterDice = new WeakMap<ChatMessage, Promise<unknown>>();

export const areDiceRolling = (message: ChatMessage): boolean =>
  ownDice.has(message) || laterDice.has(message);

export const afterDice = (message: ChatMessage): Promise<unknown> =>
  Promise.all([ownDice.get(message), laterDice.get(message)]);

/** Whether drawing the card as it now is would give away dice that are still rolling. */
export const isAheadOfItsDice = (message: ChatMessage): boolean => laterDice.has(message);

async function waitFor(
  animation: Promise<unknown>,
  message: ChatMessage,
  waits: typeof ownDice,
): Promise<void> {
  const timeLimit = new Promise((resolve) => setTimeout(resolve, TIME_LIMIT_MS));
  const end = Promise.race([animation.catch(console.error), timeLimit]);
  waits.set(message, end);
  await end;
  if (waits.get(message) !== end) return;
  waits.delete(message);
  if (waits === laterDice && game.messages.has(message.id ?? "")) redrawMessage(message);
  redraw();
}

function playSound(): void {
  void foundry.audio.AudioHelper.play({ src: CONFIG.sounds.dice }, false);
}

/** To call as a message is created. */
export function awaitOwnDice(message: ChatMessage): void {
  // Dice So Nice marks the message in its creation hook, which comes next.
  queueMicrotask(() => {
    if (!valueAt(message, ["_dice3danimating"])) return;
    const animation = diceSoNice()?.waitFor3DAnimationByMessageID(message.id ?? "");
    if (animation) void waitFor(animation, message, ownDice);
  });
}

/** To call with the options of each write to a card, before it is drawn. */
export function showLaterDice(
  message: ChatMessage,
  options: object,
  { isSilent = false } = {},
): void {
  const dice = valueAt(options, [SYSTEM_ID, "dice"]);
  if (!v.is(shownDiceSchema, dice)) return;
  const seen = dice.rolls.filter(({ audience }) => audience?.includes(game.user.id) ?? true);
  if (seen.length === 0) return;
  const dice3d = diceSoNice();
  const roller = game.users.get(dice.user) ?? game.user;
  const showing = seen.map(async ({ json }) =>
    dice3d?.showForRoll(foundry.dice.Roll.fromJSON(json), roller, false, null, false, message.id),
  );
  const animation = Promise.all(showing).then((shown) => {
    if (!isSilent && !shown.some(Boolean)) playSound();
  });
  if (dice3d) void waitFor(animation, message, laterDice);
}
