/* The leader numbers the tokens of one figurant, so that cards and rows tell them apart. */
import { enqueue, isLeader, leadership } from "../engine/relay/leader";
import { collectionWriter } from "../foundry/adapter";
import { ActorModel } from "../models/base";
import { modelIn } from "../models/lookup";
import { numberedNames } from "./rules/namesakes";

interface Renaming {
  _id: string | null;
  name: string;
}

function renamingsOn(scene: Scene, actorId: string): Renaming[] {
  if (!modelIn(game.actors.get(actorId), ActorModel)?.formsBands) return [];
  // Tokens in sight come first: a gap in their numbers would tell of the others.
  const tokens = scene.tokens
    .filter((token) => token.actorId === actorId && !token.actorLink)
    .sort((a, b) => Number(a.hidden) - Number(b.hidden));
  const names = numberedNames(tokens.map(({ name }) => name));
  return tokens.flatMap(({ id, name: old }, index) => {
    const name = names[index] ?? old;
    return name === old ? [] : { _id: id, name };
  });
}

async function numberOn(scene: Scene, actorIds: ReadonlySet<string>): Promise<void> {
  const renamings = (): Renaming[] => [...actorIds].flatMap((id) => renamingsOn(scene, id));
  if (renamings().length === 0) return;
  await enqueue(async () => {
    await leadership.requireLease();
    const updates = renamings().map((renaming) => ({ ...renaming }));
    if (updates.length > 0)
      await collectionWriter("Token").updateDocuments(updates, { parent: scene });
  });
}

/** Numbers these tokens, along with their namesakes on the same scene. */
export async function numberTokens(tokens: readonly TokenDocument[]): Promise<void> {
  const actorIds = new Set(tokens.flatMap(({ actorId }) => actorId ?? []));
  const scenes = new Set(tokens.flatMap(({ parent }) => parent ?? []));
  for (const scene of scenes) await numberOn(scene, actorIds);
}

export function numberNewTokens(): void {
  // Foundry calls the hook for each token of a paste, and they get one answer.
  const created: TokenDocument[] = [];
  Hooks.on("createToken", (token) => {
    if (!isLeader()) return;
    created.push(token);
    if (created.length === 1) queueMicrotask(() => void numberTokens(created.splice(0)));
  });
}
