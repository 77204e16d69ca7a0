import { readdirSync } from "node:fs";
import { basename } from "node:path";
import { SYSTEM_ID } from "../../src/platform/core/system";
import { stableId } from "../../src/platform/core/text";
import type { Language } from "../languages";
import {
  packSource,
  readSource,
  requireDistinct,
  SourceError,
  type EntryOf,
  type PackSource,
} from "./sources";

export const DEMO_FILE = "demo.yaml";
export const DEMO_MAP = "demo.svg";

/** The pack sources of one ruleset, in one language. An entry's address there is `<pack>/<key>`. */
export class Shelf {
  readonly ruleset: string;
  readonly packs = new Map<string, PackSource>();

  constructor(
    readonly folder: string,
    readonly language: Language,
  ) {
    this.ruleset = basename(folder);
    for (const file of readdirSync(folder).sort()) {
      if (file === DEMO_FILE || file === DEMO_MAP || file.startsWith(".")) continue;
      if (!/^[a-z0-9-]+\.yaml$/.test(file))
        throw new SourceError(`${folder}/${file}`, "name it like my-pack.yaml");
      const source = readSource(`${folder}/${file}`, packSource, language);
      requireDistinct(source.entries, `${folder}/${file}`);
      this.packs.set(basename(file, ".yaml"), source);
    }
  }

  /** The name of a compiled pack. */
  nameOf(pack: string): string {
    return `${this.ruleset}-${pack}-${this.language}`;
  }

  /** The same in every language and every release, as long as the address stays. */
  idOf(address: string): string {
    return stableId(`${this.ruleset}/${address}`);
  }

  /** Where an entry is written, for messages. */
  placeOf(address: string): string {
    return `${this.folder}/${address.replace("/", ".yaml .entries.")}`;
  }

  holdsActors(address: string): boolean {
    return this.packs.get(address.split("/")[0] ?? "")?.document === "Actor";
  }

  find<Name extends PackSource["document"]>(
    document: Name,
    address: string,
    place: string,
  ): EntryOf<Name> {
    const [pack = "", key] = address.split("/");
    const source = this.packs.get(pack);
    const entry =
      source?.document === document && source.entries.find((candidate) => candidate.key === key);
    if (!entry) throw new SourceError(place, `there is no ${document} at ${address}`);
    return entry as EntryOf<Name>;
  }

  /** A text in which each `pack:<pack>/<key>` has become that entry's UUID, in this language. */
  withUuids(text: string, place: string): string {
    return text.replace(/\bpack:(([\w-]+)\/[\w-]+)/g, (_whole, address: string, pack: string) => {
      const source = this.packs.get(pack);
      if (!source) throw new SourceError(place, `there is no pack for ${address}`);
      return this.uuidOf(source.document, address, place);
    });
  }

  uuidOf(document: PackSource["document"], address: string, place: string): string {
    this.find(document, address, place);
    return `Compendium.${SYSTEM_ID}.${this.nameOf(address.split("/")[0] ?? "")}.${document}.${this.idOf(address)}`;
  }
}
