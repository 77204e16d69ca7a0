/* The relay, over Foundry's socket. */
import * as v from "valibot";
import { phrase } from "../../core/refusal";
import { SYSTEM_ID } from "../../core/system";
import { emitOnSocket, hooks, onSocket } from "../../foundry/adapter";
import { notify } from "../../foundry/i18n";
import { execute } from "../commands/execute";
import { leadership } from "./leader";
import { messageSchema } from "./messages";
import { Relay } from "./relay";

export const relay = new Relay<User>(
  {
    user: () => game.user,
    isActiveGm: () => game.user.isActiveGM,
    newId: () => foundry.utils.randomID(),
    emit: emitOnSocket,
    execute,
    announce({ hookCalls }) {
      for (const { hook, data } of hookCalls) hooks().callAll(`${SYSTEM_ID}.${hook}`, data);
    },
    tellOverdue: () => notify("warn", phrase("BM.Warning.stillWaiting")),
  },
  leadership,
);

/** To call after every `onTakingLead`, so that catching up comes before the commands that waited. */
export function startRelay(): void {
  leadership.onChange(() => relay.askNewLeader());
  onSocket((message, senderId) => {
    const sender = typeof senderId === "string" ? game.users.get(senderId) : null;
    const parsed = v.safeParse(messageSchema, message);
    if (sender && parsed.success) relay.receive(parsed.output, sender);
  });
}
