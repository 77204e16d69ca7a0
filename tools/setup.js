// Runs before every build, so that each npm script works alone on a fresh clone.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { Failure, message, runCommand } from "./cli/messages.js";

/** @param {string} file */
const readJson = (file) => JSON.parse(readFileSync(file, "utf8"));

const { dependencies, devDependencies, engines } = readJson("package.json");
const locked = readJson("package-lock.json").packages;

/** @param {string} name */
function isInstalled(name) {
  const manifest = `node_modules/${name}/package.json`;
  return (
    existsSync(manifest) && readJson(manifest).version === locked[`node_modules/${name}`]?.version
  );
}

await runCommand(() => {
  const needed = engines.node.replace(">=", "");
  const found = process.versions.node;
  if (found.localeCompare(needed, "en", { numeric: true }) < 0)
    throw new Failure("oldNode", { needed, found });
  if (Object.keys({ ...dependencies, ...devDependencies }).every(isInstalled)) return;
  // To stderr, as scripts read the output of `npm pack`.
  console.error(message("installingPackages"));
  // Without scripts, since `prepare` would start this build a second time. No dependency needs its own.
  const install = "npm ci --include=dev --ignore-scripts --no-audit --no-fund";
  if (spawnSync(install, { shell: true, stdio: ["inherit", 2, 2] }).status !== 0)
    throw new Failure("packagesFailed");
});
