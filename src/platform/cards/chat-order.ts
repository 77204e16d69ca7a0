/* The chat's messages in their order. Foundry's collection gives them only by copying them all. */

let inOrder: ChatMessage[] = [];

/** Oldest first, so look from the end. Do not change the list. */
export function messagesInOrder(): readonly ChatMessage[] {
  // At start-up, and for a caller that comes before the hooks below.
  if (inOrder.length !== game.messages.size) inOrder = game.messages.contents;
  return inOrder;
}

export function watchChatOrder(): void {
  Hooks.on("createChatMessage", (message) => {
    if (inOrder.length === game.messages.size - 1 && inOrder.at(-1) !== message)
      inOrder.push(message);
  });
  Hooks.on("deleteChatMessage", (message) => {
    const index = inOrder.lastIndexOf(message);
    if (index >= 0) inOrder.splice(index, 1);
  });
}
