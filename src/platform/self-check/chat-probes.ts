/* What the system relies on in Foundry's chat. A message with rolls is never stored, as players would see that it exists. */
import { CardModel } from "../cards/card-model";
import { valueAt, type Data } from "../core/data";
import { replayedDice } from "../engine/commands/dice";
import {
  buildDocument,
  chatLogs,
  createDocument,
  diceSoNice,
  hooks,
  settings,
  sourceOf,
  updateDocument,
} from "../foundry/adapter";
import { chosenMode, publicMessage } from "../foundry/compat";
import { modelIn } from "../models/lookup";
import { rulesets } from "../models/rulesets";
import { checksOf, expectSame, expectSoon } from "./check";

function unstoredCard(data: Data): ChatMessage {
  const id = foundry.utils.randomID();
  const message = buildDocument("ChatMessage", { _id: id, type: "notice", ...data }, null);
  const card = modelIn(message, CardModel);
  if (!card) throw new Error("the message has no card");
  return card.parent;
}

async function storedForm(roll: Roll): Promise<string> {
  return JSON.stringify(await roll.evaluate({ allowInteractive: false }));
}

/** The users to whom Foundry would whisper a new roll. A hook cancels the message before it is stored. */
async function recipientsOfRoll(options: Data): Promise<unknown> {
  const flavor = foundry.utils.randomID();
  let recipients: unknown;
  const id = hooks().on("preCreateChatMessage", (message: ChatMessage) => {
    if (message.flavor !== flavor) return true;
    recipients = sourceOf(message).whisper;
    return false;
  });
  const rolls = [await storedForm(new foundry.dice.Roll("1d6"))];
  await createDocument("ChatMessage", { flavor, rolls }, options).finally(() =>
    hooks().off("preCreateChatMessage", id),
  );
  return recipients;
}

export const CHAT_PROBES = checksOf({
  async rolls() {
    const classes = rulesets.flatMap(({ rolls }) => rolls);
    const rolls = classes.map((Class) => new Class("1d6"));
    for (const roll of rolls) Object.assign(roll.options, { probe: 1 });
    const message = unstoredCard({ rolls: await Promise.all(rolls.map(storedForm)) });
    expectSame(
      "classes and options",
      message.rolls.map((roll) => [roll.constructor.name, valueAt(roll.options, ["probe"])]),
      classes.map(({ name }) => [name, 1]),
    );
    expectSame("card drawn", Boolean((await message.renderHTML()).querySelector(".bm-card")), true);
  },

  async presetDice() {
    const faces = [6, 5, 4, 3, 2, 1];
    const thrown = faces.map((face) => ({ sides: 6, face }));
    const roll = new foundry.dice.Roll("7d6");
    await replayedDice({ rolls: [thrown], entered: false, isShown: false }).evaluate(roll, true);
    const results = roll.dice.flatMap((die) => die.results.map(({ result }) => result));
    expectSame("given faces, count", [results.slice(0, 6), results.length], [faces, 7]);
    expectSame("total", roll.total, 21 + (results[6] ?? 0));
    expectSame(
      "a die has a method",
      roll.dice.every((die) => "method" in die),
      true,
    );
    return `this user's dice: ${JSON.stringify(settings().get("core", "diceConfiguration"))}`;
  },

  laterDice() {
    const dice3d = diceSoNice();
    expectSame("sounds can be played", typeof foundry.audio.AudioHelper.play, "function");
    if (!dice3d) return "no Dice So Nice";
    expectSame("it can be waited for", typeof dice3d.waitFor3DAnimationByMessageID, "function");
  },

  chatScroll() {
    const [log] = chatLogs();
    expectSame("the log tells where it is", typeof log?.isAtBottom, "boolean");
    expectSame("it can be scrolled", typeof log?.scrollBottom, "function");
  },

  async cardInHook() {
    const message = unstoredCard({});
    let wasInPlace = false;
    const id = hooks().on("renderChatMessageHTML", (drawn: ChatMessage, element: HTMLElement) => {
      if (drawn === message) wasInPlace = element.querySelector(".bm-card") !== null;
    });
    await message.renderHTML().finally(() => hooks().off("renderChatMessageHTML", id));
    expectSame("modules find the card", wasInPlace, true);
  },

  /** A provisional card is rewritten as soon as it arrives. */
  async drawnOnce(stage) {
    const card = await stage.create("ChatMessage", { type: "notice", whisper: [game.user.id] });
    await updateDocument(card, { "system.cancelled": true });
    const copies = (selector: string): number | undefined =>
      ui.chat?.element.querySelectorAll(`.chat-log [data-card="${card.uuid}"] ${selector}`).length;
    await expectSoon(
      "copies, updated",
      () => [copies(".bm-card"), copies(".bm-cancelled")],
      [1, 1],
    );
  },

  rollMode() {
    expectSame("a mode is set", typeof chosenMode(), "string");
    return `${chosenMode()}`;
  },

  async publicRolls() {
    expectSame("recipients", await recipientsOfRoll(publicMessage()), []);
    return `with no mode given: ${JSON.stringify(await recipientsOfRoll({}))}`;
  },

  blind() {
    const player = game.users.find(({ isGM }) => !isGM);
    if (!player) return "not tried: the world has no player";
    const message = unstoredCard({ author: player.id, blind: true, whisper: [game.user.id] });
    expectSame("its author may read it", modelIn(message, CardModel)?.isOpenTo(player), false);
  },
});
