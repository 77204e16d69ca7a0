import { isData, valueAt, type Data } from "../core/data";
import { SYSTEM_ID } from "../core/system";
import {
  createDocument,
  deleteDocument,
  findDocument,
  sourceOf,
  updateDocument,
  type Doc,
  type Documents,
} from "../foundry/adapter";
import { commandOptions } from "../foundry/document-writes";

/** The flag on every document that the self-check creates: it deletes those, and no others. */
const FLAG = "selfCheck";

/** Foundry activates the first scene of a world, unless told not to. */
const OFF_SCREEN = { active: false, navigation: false };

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
    const flags = { [SYSTEM_ID]: { ...(isData(own) && own), [FLAG]: true } };
    const document = await createDocument(
      name,
      { name: `${SYSTEM_ID} self-check`, ...(name === "Scene" && OFF_SCREEN), ...data, flags },
      options,
    );
    if (!document) throw new Error(`${name} was not created`);
    return document;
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

  /** Flags the card that a command posts, and gives its UUID. */
  async card(sent: Promise<string | null>): Promise<string> {
    const card = findDocument(`ChatMessage.${await sent}`);
    if (!card) throw new Error("the command posted no card");
    await updateDocument(card, { [`flags.${SYSTEM_ID}.${FLAG}`]: true });
    return card.uuid;
  }

  /** Deletes all that any run has left. Returns how many documents that was. */
  async clear(): Promise<number> {
    const documents: Doc[] = [
      ...game.messages,
      ...game.combats,
      ...game.scenes,
      ...game.actors,
      ...game.items,
    ];
    const flagged = documents.filter(
      (document) => valueAt(sourceOf(document), ["flags", SYSTEM_ID, FLAG]) === true,
    );
    for (const document of flagged)
      if (findDocument(document.uuid)) await deleteDocument(document, commandOptions());
    return flagged.length;
  }
}

export function expectSame(what: string, actual: unknown, expected: unknown): void {
  const [got, wanted] = [JSON.stringify(actual), JSON.stringify(expected)];
  if (got !== wanted) throw new Error(`${what}: expected ${wanted}, got ${got}`);
}
