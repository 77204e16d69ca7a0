/** The tab's line to the server. */
import type {
  ClientMessage,
  Operation,
  Outage,
  Readable,
  ServerMessage,
  Welcome,
  Write,
} from "../shared/protocol";
import type { Document } from "./documents/document";
import { guarded } from "./hooks";
import { session } from "./session";
import { strict } from "./strict";

type SocketListener = (payload?: unknown, senderId?: string) => void;

interface Receiver {
  write(write: Write): Document[];
  presence(userId: string, active: boolean): void;
}

const requests = new Map<
  number,
  { resolve(documents: Document[]): void; reject(error: Error): void }
>();
const listeners = new Map<string, Set<SocketListener>>();
const backlog: ServerMessage[] = [];
const reads = new Map<number, (value: unknown) => void>();
/** As in socket.io, what is sent on a line known to be down leaves once it is back. */
const unsent: ClientMessage[] = [];
let isConnected = true;
let lastRequestId = 0;
let lastAnswered = 0;
let line: WebSocket;
let receiver: Receiver | undefined;

function send(message: ClientMessage): void {
  if (!isConnected) unsent.push(message);
  else if (line.readyState === WebSocket.OPEN) line.send(JSON.stringify(message));
}

function callListeners(name: string, payload?: unknown, senderId?: string): void {
  for (const listener of listeners.get(name) ?? [])
    guarded(name, () => listener(payload, senderId));
}

/** A write that was lost is not sent again, and its promise never settles. */
function setConnected(isUp: boolean): void {
  if (isUp === isConnected) return;
  isConnected = isUp;
  if (isUp) unsent.splice(0).forEach(send);
  callListeners(isUp ? "connect" : "disconnect");
}

function answerPing(): void {
  setTimeout(() => {
    if (isConnected) send({ kind: "pong" });
  });
}

function takeRequest(id = 0): ReturnType<typeof requests.get> {
  const request = requests.get(id);
  requests.delete(id);
  if (request) lastAnswered = id;
  return request;
}

function dispatch(message: ServerMessage): void {
  if (message.kind === "found") {
    reads.get(message.requestId)?.(message.value);
    reads.delete(message.requestId);
  } else if (message.kind === "reload") location.reload();
  else if (message.kind === "line") setConnected(message.isUp);
  else if (message.kind === "ping" && (receiver || session.loading > 0)) answerPing();
  else if (!receiver) backlog.push(message);
  else if (message.kind === "presence") receiver.presence(message.userId, message.active);
  else if (message.kind === "refused")
    takeRequest(message.requestId)?.reject(new Error(message.reason));
  else if (message.kind === "written") {
    const documents = receiver.write(message.write);
    takeRequest(message.requestId)?.resolve(documents);
  } else if (message.kind === "emitted")
    callListeners(message.name, message.payload, message.senderId);
}

export function connect(onLost: () => void): Promise<Welcome> {
  const { user, tabId, lag, lang } = session;
  line = new WebSocket(`ws://${location.host}/?user=${user}&tab=${tabId}&lang=${lang}&lag=${lag}`);
  line.addEventListener("close", () => {
    setConnected(false);
    onLost();
  });
  return new Promise((resolve) => {
    line.addEventListener("message", ({ data }: MessageEvent<string>) => {
      const message = JSON.parse(data) as ServerMessage;
      if (message.kind === "welcome") resolve(message);
      else dispatch(message);
    });
  });
}

/** What arrived while the world was loading is delivered now, in order. */
export function startReceiving(target: Receiver): void {
  receiver = target;
  backlog.splice(0).forEach(dispatch);
}

export function requestWrite(operation: Operation): Promise<Document[]> {
  return new Promise((resolve, reject) => {
    requests.set(++lastRequestId, { resolve, reject });
    send({ kind: "write", requestId: lastRequestId, heard: lastAnswered, operation });
  });
}

/** Gives null if the server has no such thing. */
export function requestRead(what: Readable, name: string): Promise<unknown> {
  return new Promise((resolve) => {
    reads.set(++lastRequestId, resolve);
    send({ kind: "read", requestId: lastRequestId, what, name });
  });
}

export const dropLine = (outage: Outage): void => send({ kind: "drop", outage });

export const isReading = (): boolean => reads.size > 0;

export const socket = strict("game.socket", {
  get connected(): boolean {
    return isConnected;
  },
  emit: (name: string, payload: unknown): void => send({ kind: "emit", name, payload }),
  on: (name: string, listener: SocketListener): void =>
    void listeners.set(name, (listeners.get(name) ?? new Set<SocketListener>()).add(listener)),
  off: (name: string, listener: SocketListener): void => void listeners.get(name)?.delete(listener),
});
