import { createDocument, type Documents } from "../adapter";
import type { Data } from "../rules/changes";
import { SYSTEM_ID } from "../system";

/** The flag on every document that the self-check creates: it deletes those, and no others. */
export const CHECK_FLAG = "selfCheck";

/** One thing that the self-check plays or probes, labelled by `BM.Check.<id>`. It throws when it fails. */
export interface Check {
  id: string;
  /** Resolves to a remark for the report, if it has one. */
  run(stage: Stage): Promise<string | void>;
}

/** Makes the documents that a check plays with. */
export class Stage {
  async create<Name extends keyof Documents>(name: Name, data: Data, options: Data = {}): Promise<Documents[Name]> {
    const flagged = { name: "Bloodlust Métal (self-check)", ...data, flags: { [SYSTEM_ID]: { [CHECK_FLAG]: true } } };
    const document = await createDocument(name, flagged, options);
    if (!document) throw new Error(`${name} was not created`);
    return document;
  }
}

export function expectSame(what: string, actual: unknown, expected: unknown): void {
  const [got, wanted] = [JSON.stringify(actual), JSON.stringify(expected)];
  if (got !== wanted) throw new Error(`${what}: expected ${wanted}, got ${got}`);
}
