/** Finds the folder where a Foundry keeps its systems. */
import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, join, resolve } from "node:path";
import { readJson } from "../files";
import { Failure } from "./messages.js";

const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();

/** People mean any of three folders by "data folder": the user data folder, its `Data`, or the `systems` in that. */
export function systemsFolderIn(given: string): string {
  const folder = resolve(given);
  if (!isFolder(folder)) throw new Failure("noSuchFolder", { folder });
  if (isFolder(join(folder, "Data"))) return join(folder, "Data", "systems");
  if (basename(folder) === "systems") return folder;
  if (basename(folder) === "Data" || isFolder(join(folder, "systems")))
    return join(folder, "systems");
  // One that Foundry has yet to start in.
  if (readdirSync(folder).length === 0) return join(folder, "Data", "systems");
  throw new Failure("notDataFolder", { folder });
}

/** Someone who moves their data leaves its new place in the options of the default folder. */
function followOptions(folder: string): string {
  try {
    return (
      readJson<{ dataPath?: string }>(join(folder, "Config", "options.json")).dataPath || folder
    );
  } catch {
    return folder;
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
