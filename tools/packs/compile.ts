import { existsSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { SYSTEM_ID } from "../../src/platform/core/system";
import { writeFile } from "../files";
import { LANGUAGES, readLanguage } from "../languages";
import { writeDemo } from "./demo";
import { documentsOf } from "./documents";
import type { Models } from "./models";
import { DEMO_FILE, Shelf } from "./shelf";

interface Job {
  /** Holds a folder for each ruleset. */
  sources: string;
  models: Models;
  /** Emptied, then given the documents as JSON, which the CLI reads. */
  stage: string;
  out: string;
}

interface PackEntry {
  name: string;
  label: string;
  path: string;
  type: string;
  system: string;
  ownership: Record<string, string>;
}

interface ManifestPart {
  packs: PackEntry[];
  packFolders: { name: string; sorting: string; packs: string[] }[];
}

async function compileShelf(shelf: Shelf, { models, stage, out }: Job): Promise<PackEntry[]> {
  const entries: PackEntry[] = [];
  for (const [pack, source] of shelf.packs) {
    const name = shelf.nameOf(pack);
    mkdirSync(`${stage}/${name}`);
    for (const document of documentsOf(models, shelf, pack, source)) {
      writeFile(`${stage}/${name}/${String(document._id)}.json`, JSON.stringify(document, null, 2));
    }
    await compilePack(`${stage}/${name}`, `${out}/packs/${name}`);
    // LevelDB's lock and diary, which it makes anew.
    for (const file of ["LOCK", "LOG"]) rmSync(`${out}/packs/${name}/${file}`, { force: true });
    const player = source.hidden ? "NONE" : "OBSERVER";
    entries.push({
      name,
      label: `${source.label} (${shelf.language})`,
      path: `packs/${name}`,
      type: source.document,
      system: SYSTEM_ID,
      ownership: { PLAYER: player, TRUSTED: player, ASSISTANT: "OWNER" },
    });
  }
  if (existsSync(`${shelf.folder}/${DEMO_FILE}`)) writeDemo(shelf, models, out);
  return entries;
}

/** Checks and compiles every pack and demo fight, and gives what the manifest must say of them. */
export async function compilePacks(job: Job): Promise<ManifestPart> {
  rmSync(job.stage, { recursive: true, force: true });
  mkdirSync(job.stage, { recursive: true });
  const texts = readLanguage(LANGUAGES[0]);
  const manifest: ManifestPart = { packs: [], packFolders: [] };
  for (const folder of readdirSync(job.sources, { withFileTypes: true }).filter((entry) =>
    entry.isDirectory(),
  )) {
    const packs: PackEntry[] = [];
    for (const language of LANGUAGES) {
      packs.push(
        ...(await compileShelf(new Shelf(`${job.sources}/${folder.name}`, language), job)),
      );
    }
    manifest.packs.push(...packs);
    const name = texts[`BM.Ruleset.${folder.name}`] ?? folder.name;
    manifest.packFolders.push({ name, sorting: "m", packs: packs.map((pack) => pack.name) });
  }
  return manifest;
}
