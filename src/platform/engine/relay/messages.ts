/* What tabs say to each other on the system's socket. */
import * as v from "valibot";
import { phraseSchema } from "../../core/json";

const commandSchema = v.object({
  /** It stays the same however often the command is sent. The card that it posts takes it too. */
  id: v.pipe(v.string(), v.regex(/^[A-Za-z0-9]{16}$/)),
  name: v.string(),
  input: v.unknown(),
  /** The UUID of the scene that the sender is looking at. */
  scene: v.string(),
});

const replySchema = v.object({
  /** With one, the command has changed nothing and never will. */
  refusal: v.optional(phraseSchema),
  warnings: v.array(phraseSchema),
  /** The public hooks to call on every tab. */
  hookCalls: v.array(v.object({ hook: v.string(), data: v.record(v.string(), v.unknown()) })),
});

/** A ticket names one attempt to have a command run by one leader. */
export const messageSchema = v.variant("kind", [
  v.object({ kind: v.literal("request"), ticket: v.string(), command: commandSchema }),
  v.object({ kind: v.literal("heard"), ticket: v.string() }),
  v.object({ kind: v.literal("reply"), ticket: v.string(), reply: replySchema }),
  v.object({ kind: v.literal("released"), tab: v.string() }),
]);

export type SentCommand = v.InferOutput<typeof commandSchema>;
export type Reply = v.InferOutput<typeof replySchema>;
export type HookCall = Reply["hookCalls"][number];
export type Message = v.InferOutput<typeof messageSchema>;
