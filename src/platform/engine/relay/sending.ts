/* The relay, over Foundry's socket. */
import * as v from "valibot";
import { parseJson } from "../../core/json";
import { phrase } from "../../core/refusal";
import { SYSTEM_ID } from "../../core/system";
import { emitOnSocket, hooks, onSocket } from "../../foundry/adapter";
import { notify } from "../../foundry/i18n";
import { viewedScene } from "../../foundry/scenes";
import { ownsUuid } from "../../models/lookup";
import { execute } from "../commands/execute";
import { discardProvisionalCards } from "../commands/provisional";
import { kindOf } from "../commands/registry";
import { rehearse } from "../commands/rehearse";
import { isReloading, reloadOnceConnected } from "../store/connection";
import { leaderName, leadership } from "./leader";
import { commandSchema, messageSchema } from "./messages";
import type { Answer } from "./outbox";
import { Relay } from "./relay";

/** Where a tab that reloads to catch up keeps its unanswered commands. */
const UNANSWERED_KEY = `${SYSTEM_ID}.unanswered`;

const relay = new Relay<User>(
  {
    user: () => game.user,
    serverTime: () => game.time.serverTime,
    newId: () => foundry.utils.randomID(),
    emit: emitOnSocket,
    kindOf,
    rehearse,
    execute,
    announce(hookCalls) {
      for (const { hook, data } of hookCalls) hooks().callAll(`${SYSTEM_ID}.${hook}`, data);
    },
    mayAnnounce: (player, { data }) => !leadership.hasGm || ownsUuid(player, String(data.actor)),
    tellOverdue: () => notify("warn", phrase("BM.Warning.stillWaiting", { gm: leaderName() })),
    catchUp: reloadOnceConnected,
  },
  leadership,
);

function tell({ id, reply }: Answer): string | null {
  for (const message of reply.refusal ? [reply.refusal] : reply.warnings) notify("warn", message);
  return reply.refusal ? null : id;
}

/** Resolves to the command's id, or to null once its sender has been told why it is refused. */
export async function sendCommand(name: string, input: unknown): Promise<string | null> {
  return tell(await relay.outbox.send({ name, input, scene: viewedScene() }));
}

/** The name of the GM whose tab has yet to answer one of this tab's commands, if any. */
export const awaitedGm = (): string | null => (relay.outbox.isAwaitingLeader ? leaderName() : null);

/** Has the browser ask before the page is left with something unsaved. A reload of ours takes that along instead. */
function guardUnanswered(event: BeforeUnloadEvent): void {
  const { unanswered } = relay.outbox;
  if (unanswered.length === 0) return;
  if (isReloading()) sessionStorage.setItem(UNANSWERED_KEY, JSON.stringify(unanswered));
  else event.preventDefault();
}

/** To call once the leader is known. */
export function resumeUnanswered(): void {
  const stored = sessionStorage.getItem(UNANSWERED_KEY) ?? "[]";
  sessionStorage.removeItem(UNANSWERED_KEY);
  const commands = parseJson(v.array(commandSchema), stored) ?? [];
  for (const command of commands) void relay.outbox.resume(command).then(tell);
  void discardProvisionalCards(commands.map(({ id }) => id));
}

/** To call after every `onTakingLead`, so that catching up comes before the commands that waited. */
export function startRelay(): void {
  leadership.onChange(() => relay.followNewLeader());
  window.addEventListener("beforeunload", guardUnanswered);
  onSocket((message, senderId) => {
    const sender = typeof senderId === "string" ? game.users.get(senderId) : null;
    const parsed = v.safeParse(messageSchema, message);
    if (sender && parsed.success) relay.receive(parsed.output, sender);
  });
}
