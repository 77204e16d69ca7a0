/** Finds the folder where a Foundry keeps its systems. */
import { readdirSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, join, resolve } from "node:path";
import { messageOf } from "../../playground/shared/data";
import { readJson } from "../files";
import { Failure } from "./messages.js";

const isMissing = (error: unknown): boolean =>
  error instanceof Error && "code" in error && ["ENOENT", "ENOTDIR"].includes(String(error.code));

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch (error) {
    if (isMissing(error)) return false;
    throw new Failure("unreadableFolder", { folder: path, cause: messageOf(error) });
  }
}

function isEmpty(folder: string): boolean {
  try {
    return readdirSync(folder).length === 0;
  } catch (error) {
    throw new Failure("unreadableFolder", { folder, cause: messageOf(error) });
  }
}

/** People mean any of three folders by "data folder": the user data folder, its `Data`, or the `systems` in that. */
export function systemsFolderIn(given: string): string {
  if (!given.trim()) throw new Failure("emptyFolderName");
  const folder = resolve(given);
  if (!isFolder(folder)) throw new Failure("noSuchFolder", { folder });
  if (isFolder(join(folder, "Data"))) return join(folder, "Data", "systems");
  if (basename(folder) === "systems") return folder;
  if (basename(folder) === "Data" || isFolder(join(folder, "systems")))
    return join(folder, "systems");
  // One that Foundry has yet to start in.
  if (isEmpty(folder)) return join(folder, "Data", "systems");
  throw new Failure("notDataFolder", { folder });
}

/** Someone who moves their data leaves its new place in the options of the default folder. */
function followOptions(folder: string): string {
  const file = join(folder, "Config", "options.json");
  try {
    const { dataPath } = readJson<{ dataPath?: unknown }>(file);
    return typeof dataPath === "string" && dataPath ? dataPath : folder;
  } catch (error) {
    if (isMissing(error)) return folder;
    throw new Failure("badOptions", { file, cause: messageOf(error) });
  }
}

export function usualDataFolder(home = homedir(), env = process.env): string {
  if (env.FOUNDRY_VTT_DATA_PATH) return env.FOUNDRY_VTT_DATA_PATH;
  const usual = [
    join(env.XDG_DATA_HOME ?? join(home, ".local", "share"), "FoundryVTT"),
    join(home, "Library", "Application Support", "FoundryVTT"),
    join(env.LOCALAPPDATA ?? join(home, "AppData", "Local"), "FoundryVTT"),
    join(home, "foundrydata"),
    join(home, "foundryuserdata"),
  ];
  const inUse = usual.map(followOptions).filter((folder) => isFolder(join(folder, "Data")));
  const [found, ...others] = new Set(inUse.map((folder) => realpathSync(folder)));
  if (!found) throw new Failure("noDataFolder", { folders: usual.join("\n  ") });
  if (others.length)
    throw new Failure("severalDataFolders", { folders: [found, ...others].join("\n  ") });
  return found;
}
