import { cpSync, existsSync, lstatSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { messageOf } from "../../playground/shared/data";
import { SYSTEM_ID } from "../../src/platform/core/system";
import { Failure } from "./messages.js";

/** Puts `fresh` in the place of `target`, which goes to `old` meanwhile and comes back if that fails. */
function swap(fresh: string, target: string, old: string): void {
  const replacing = lstatSync(target, { throwIfNoEntry: false }) !== undefined;
  if (replacing) renameSync(target, old);
  try {
    renameSync(fresh, target);
  } catch (error) {
    if (replacing) renameSync(old, target);
    throw error;
  }
}

/** Copies a built system into a `systems` folder, and gives its place. The old one stays until the copy is whole. */
export function install(built: string, systems: string): string {
  const target = join(systems, SYSTEM_ID);
  if (!existsSync(join(built, "system.json"))) throw new Failure("notBuilt", { folder: built });
  if (existsSync(join(target, ".git"))) throw new Failure("checkoutInTheWay", { folder: target });
  let stage = "";
  try {
    mkdirSync(systems, { recursive: true });
    // Beside the target, as a rename cannot cross disks.
    stage = mkdtempSync(join(systems, `.${SYSTEM_ID}-`));
    cpSync(built, join(stage, "new"), { recursive: true });
    swap(join(stage, "new"), target, join(stage, "old"));
    return target;
  } catch (error) {
    throw new Failure("installFailed", { folder: target, cause: messageOf(error) });
  } finally {
    const holdsOnlyCopy = !existsSync(target) && existsSync(join(stage, "old"));
    if (stage && !holdsOnlyCopy) rmSync(stage, { recursive: true, force: true });
  }
}
