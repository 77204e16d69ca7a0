import { readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { strToU8, zipSync } from "fflate";
import { Failure } from "../cli/messages.js";
import { filesUnder, readJson, writeFile } from "../files";

interface Release {
  /** The built system. */
  built: string;
  out: string;
  repository: string;
  /** The tag being released, if there is one. */
  tag?: string;
}

/** Writes the zip and the manifest that Foundry installs from, and gives that manifest's address and tag. */
export function writeRelease({ built, out, repository, tag: given }: Release): {
  manifest: string;
  tag: string;
} {
  const system = readJson<{ id: string; version: string }>(join(built, "system.json"));
  const tag = `v${system.version}`;
  if (given && given !== tag) throw new Failure("wrongTag", { given, tag });
  const zip = `${system.id}.zip`;
  const links = {
    url: repository,
    bugs: `${repository}/issues`,
    // Foundry looks for updates at the first, so it names no version.
    manifest: `${repository}/releases/latest/download/system.json`,
    download: `${repository}/releases/download/${tag}/${zip}`,
  };
  const manifest = strToU8(JSON.stringify({ ...system, ...links }, null, 2));
  const files = filesUnder(built).map((file) => [
    relative(built, file).replaceAll("\\", "/"),
    readFileSync(file),
  ]);
  writeFile(
    join(out, zip),
    zipSync({ ...Object.fromEntries(files), "system.json": manifest }, { level: 9 }),
  );
  writeFile(join(out, "system.json"), manifest);
  return { manifest: links.manifest, tag };
}
