import * as v from "valibot";
import type { Phrase } from "../core/refusal";
import { phrase } from "../core/refusal";
import { SYSTEM_ID } from "../core/system";
import { hooks, onSocket } from "../foundry/adapter";
import type { HookCall } from "./command-draft";
import { claimLead, enqueue, isLeader } from "./leader";

const TIMEOUT_MS = 12_000;
/** How long the GM's other tab lets the leader stay silent before it takes over. */
const TAKEOVER_MS = 2500;

const request = v.object({
  kind: v.literal("request"),
  ticket: v.string(),
  id: v.pipe(v.string(), v.regex(/^[A-Za-z0-9]{16}$/)),
  name: v.string(),
  input: v.unknown(),
  scene: v.string(),
});

export type Request = v.InferOutput<typeof request>;

export interface Reply {
  refusal?: Phrase;
  warnings: Phrase[];
  hookCalls: HookCall[];
}

type Answer = { kind: "heard"; ticket: string } | { kind: "reply"; ticket: string; reply: Reply };

export type Execute = (request: Request, sender: User) => Promise<Reply>;

const waiting = new Map<string, (reply: Reply) => void>();
const unheard = new Map<string, ReturnType<typeof setTimeout>>();

const emit = (message: Request | Answer): void =>
  void game.socket.emit(`system.${SYSTEM_ID}`, message);

const isAnswer = (message: unknown): message is Answer =>
  v.is(v.object({ kind: v.picklist(["heard", "reply"]), ticket: v.string() }), message);

function announce({ hookCalls }: Reply): void {
  for (const { hook, data } of hookCalls) hooks().callAll(`${SYSTEM_ID}.${hook}`, data);
}

async function serve(
  execute: Execute,
  asked: Request,
  sender: User,
  relayed: boolean,
): Promise<Reply> {
  if (relayed) emit({ kind: "heard", ticket: asked.ticket });
  const reply = await enqueue(() => execute(asked, sender));
  if (relayed || reply.hookCalls.length) emit({ kind: "reply", ticket: asked.ticket, reply });
  announce(reply);
  return reply;
}

/** Has the leading GM tab run a request; with no GM, this tab runs it as far as its rights go. */
export function dispatch(execute: Execute, asked: Request): Promise<Reply> {
  if (isLeader() || !game.users.activeGM) return serve(execute, asked, game.user, false);
  return new Promise((resolve) => {
    const settle = (reply: Reply): void => {
      clearTimeout(timer);
      waiting.delete(asked.ticket);
      resolve(reply);
    };
    const timer = setTimeout(
      () => settle({ refusal: phrase("BM.Error.noAnswer"), warnings: [], hookCalls: [] }),
      TIMEOUT_MS,
    );
    waiting.set(asked.ticket, settle);
    emit(asked);
    standBy(execute, asked, game.user);
  });
}

/** The leading tab may have been closed: if it says nothing, another tab of the active GM takes over. */
function standBy(execute: Execute, asked: Request, sender: User): void {
  if (!game.user.isActiveGM) return;
  const takeOver = async (): Promise<void> => {
    unheard.delete(asked.ticket);
    await claimLead();
    const reply = isLeader() ? await serve(execute, asked, sender, true) : null;
    if (reply) waiting.get(asked.ticket)?.(reply);
  };
  unheard.set(
    asked.ticket,
    setTimeout(() => void takeOver(), TAKEOVER_MS),
  );
}

export function startRelay(execute: Execute): void {
  onSocket((message, senderId) => {
    const sender = typeof senderId === "string" ? game.users.get(senderId) : null;
    if (!sender) return;
    if (v.is(request, message)) {
      if (isLeader()) void serve(execute, message, sender, true);
      else standBy(execute, message, sender);
    } else if (isAnswer(message) && (sender.isGM || !game.users.activeGM)) {
      clearTimeout(unheard.get(message.ticket));
      unheard.delete(message.ticket);
      if (message.kind === "heard") return;
      announce(message.reply);
      waiting.get(message.ticket)?.(message.reply);
    }
  });
}
