/**
 * A stand-in for Dice So Nice's waiting, for a tab's `module`. It animates the rolls of a new message and hides it
 * meanwhile, but hides nothing for `showForRoll`, and never ends a wait for a message that it is not animating.
 * `shown` lists what it has been asked to show.
 */
export const diceSoNice = (duration: number): string => `
  globalThis.shown = [];
  const animate = (roll, messageId) => {
    shown.push({ formula: roll.formula, messageId });
    return new Promise((resolve) => setTimeout(() => resolve(true), ${duration}));
  };
  const draw = (message, element) => (element.hidden = Boolean(message._dice3danimating));
  game.dice3d = {
    showForRoll: (roll, user, sync, whisper, blind, messageId) => animate(roll, messageId),
    waitFor3DAnimationByMessageID: (id) =>
      new Promise((resolve) => Hooks.on("diceSoNiceRollComplete", (done) => done === id && resolve(true))),
  };
  Hooks.once("init", () => {
    Hooks.on("renderChatMessageHTML", draw);
    Hooks.on("createChatMessage", async (message) => {
      if (!message.isRoll || !message.isContentVisible) return;
      message._dice3danimating = true;
      await Promise.all(message.rolls.map((roll) => animate(roll, message.id)));
      delete message._dice3danimating;
      for (const element of document.querySelectorAll("[data-message-id='" + message.id + "']"))
        draw(message, element);
      Hooks.callAll("diceSoNiceRollComplete", message.id);
    });
  });`;
