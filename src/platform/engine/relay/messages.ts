/* What tabs say to each other on the system's socket. */
import * as v from "valibot";
import { phraseSchema } from "../../core/json";

const diceSchema = v.object({
  /** The dice of each roll that the sender has made for the command, in order. */
  rolls: v.array(v.array(v.object({ sides: v.number(), face: v.pipe(v.number(), v.integer()) }))),
  /** Whether the sender typed them in, from real dice. */
  entered: v.boolean(),
  /** Whether the sender has posted a provisional card that shows them. */
  isShown: v.boolean(),
});

export const commandSchema = v.object({
  /** A command keeps its id however often it is sent, and gives it to the card that it posts. */
  id: v.pipe(v.string(), v.regex(/^[A-Za-z0-9]{16}$/)),
  name: v.string(),
  input: v.unknown(),
  /** The UUID of the scene that the sender is looking at. */
  scene: v.string(),
  dice: v.optional(diceSchema),
});

/** The public hooks to call on every tab. */
const hookCallsSchema = v.array(
  v.object({ hook: v.string(), data: v.record(v.string(), v.unknown()) }),
);

const replySchema = v.object({
  /** With a refusal, the command has changed nothing and never will. */
  refusal: v.optional(phraseSchema),
  warnings: v.array(phraseSchema),
  hookCalls: hookCallsSchema,
});

/** A ticket names one attempt to have a command run by one leader. */
export const messageSchema = v.variant("kind", [
  v.object({
    kind: v.literal("request"),
    ticket: v.string(),
    command: commandSchema,
    /** When the request left, by the server's clock. */
    sentAt: v.number(),
    /** Whether the sender will run the command itself if the leader stays silent. */
    mayWithdraw: v.boolean(),
  }),
  v.object({ kind: v.literal("withdrawn"), ticket: v.string() }),
  v.object({ kind: v.literal("heard"), ticket: v.string() }),
  v.object({ kind: v.literal("reply"), ticket: v.string(), reply: replySchema }),
  /** From a tab that has run a command of its own. */
  v.object({ kind: v.literal("announce"), hookCalls: hookCallsSchema }),
  v.object({ kind: v.literal("standingBy"), tab: v.string(), claim: v.string() }),
  v.object({ kind: v.literal("closed"), tab: v.string() }),
]);

export type SendersDice = v.InferOutput<typeof diceSchema>;
export type SentCommand = v.InferOutput<typeof commandSchema>;
export type Reply = v.InferOutput<typeof replySchema>;
export type HookCall = Reply["hookCalls"][number];
export type Message = v.InferOutput<typeof messageSchema>;
export type Request = Extract<Message, { kind: "request" }>;
