/* What the system relies on in Foundry's chat. A message with rolls is never stored, as players would see that it exists. */
import { CardModel } from "../cards/card-model";
import { valueAt, type Data } from "../core/data";
import { buildDocument, createDocument, hooks, sourceOf } from "../foundry/adapter";
import { chosenMode, publicMessage } from "../foundry/compat";
import { modelIn } from "../models/lookup";
import { rulesets } from "../models/rulesets";
import { checksOf, expectSame } from "./check";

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
