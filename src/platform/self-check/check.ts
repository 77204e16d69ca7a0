import { isData, valueAt, type Data } from "../core/data";
import { SYSTEM_ID } from "../core/system";
import { commandOptions } from "../engine/store/document-writes";
import {
  createDocument,
  deleteDocument,
  findDocument,
  hooks,
  sourceOf,
  type Doc,
  type Documents,
} from "../foundry/adapter";
import { isStaged, STAGED_FLAG } from "../foundry/staged";
import { worldRuleset } from "../models/rulesets";

/**
 * Data that keeps the self-check's documents from players. By default Foundry activates a world's first scene, and
 * players see a new character.
 */
const OUT_OF_SIGHT: Partial<Record<keyof Documents, Data>> = {
  Scene: { active: false, navigation: false },
  Actor: { ownership: { default: 0 } },
};

/** How long to wait for the leading GM's tab, which may not be this one, to react to a change. */
const PATIENCE_MS = 5000;
const POLL_MS = 50;

/** One thing that the self-check plays or probes, labelled by `BM.Check.<id>`. It throws when it fails. */
export interface Check {
  id: string;
  /** Resolves to a remark for the report, if it has one. */
  run: (stage: Stage) => string | void | Promise<string | void>;
}

/** Makes the documents that a check plays with. */
export class Stage {
  async create<Name extends keyof Documents>(
    name: Name,
    data: Data,
    options: Data = {},
  ): Promise<Documents[Name]> {
    const own = valueAt(data, ["flags", SYSTEM_ID]);
    const flags = { [SYSTEM_ID]: { ...(isData(own) && own), [STAGED_FLAG]: true } };
    const document = await createDocument(
      name,
      { name: `${SYSTEM_ID} self-check`, ...OUT_OF_SIGHT[name], ...data, flags },
      options,
    );
    if (!document) throw new Error(`${name} was not created`);
    return document;
  }

  actor(): Promise<Actor> {
    return this.create("Actor", { type: Object.keys(worldRuleset().actors)[0] });
  }

  /** An unlinked token of `base`, on a scene of its own. */
  async token(base: Actor): Promise<{ token: TokenDocument; actor: Actor; scene: Scene }> {
    const scene = await this.create("Scene", {});
    const token = await this.create(
      "Token",
      { actorId: base.id, actorLink: false },
      { parent: scene },
    );
    if (!token.actor) throw new Error("the token has no actor");
    return { token, actor: token.actor, scene };
  }

  /** The UUID of the card that a command posts. */
  async card(sent: Promise<string | null>): Promise<string> {
    const card = findDocument(`ChatMessage.${await sent}`);
    if (!card) throw new Error("the command posted no card");
    expectSame("its card is the self-check's", isStaged(card.uuid), true);
    expectSame("it has a line for the export", Boolean(sourceOf(card).content), true);
    return card.uuid;
  }

  /** Deletes every document that a self-check has left, and returns their number. */
  async clear(): Promise<number> {
    const documents: Doc[] = [
      ...game.messages,
      ...game.combats,
      ...game.scenes,
      ...game.actors,
      ...game.items,
    ];
    const flagged = documents.filter(({ uuid }) => isStaged(uuid));
    for (const document of flagged)
      if (findDocument(document.uuid)) await deleteDocument(document, commandOptions());
    return flagged.length;
  }
}

export function expectSame(what: string, actual: unknown, expected: unknown): void {
  const [got, wanted] = [JSON.stringify(actual), JSON.stringify(expected)];
  if (got !== wanted) throw new Error(`${what}: expected ${wanted}, got ${got}`);
}

export async function expectSoon(
  what: string,
  read: () => unknown,
  expected: unknown,
): Promise<void> {
  const deadline = Date.now() + PATIENCE_MS;
  while (JSON.stringify(read()) !== JSON.stringify(expected) && Date.now() < deadline)
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  expectSame(what, read(), expected);
}

/** The arguments of the last call of a hook during `action`. */
export async function heard(hook: string, action: () => Promise<unknown>): Promise<unknown[]> {
  let received: unknown[] = [];
  const id = hooks().on(hook, (...args: unknown[]) => {
    received = args;
  });
  await action().finally(() => hooks().off(hook, id));
  return received;
}

export const checksOf = (probes: Record<string, Check["run"]>): Check[] =>
  Object.entries(probes).map(([id, run]) => ({ id, run }));
