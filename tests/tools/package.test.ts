/** The package as `npm pack` makes it from the last build, used from a folder outside the checkout. */
import { execFileSync, execSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { filesUnder, readJson, writeFile } from "../../tools/files";
import { scratch } from "./support";

vi.setConfig({ testTimeout: 120_000, hookTimeout: 120_000 });

const cwd = mkdtempSync(join(tmpdir(), "bloodlust-user-"));
const installed = join(cwd, "node_modules", "bloodlust-metal");
const { bin, dependencies } = readJson<Record<string, Record<string, string>>>("package.json");
const cli = join(installed, bin["bloodlust-metal"]);

const run = (args: string[], env: object = {}) =>
  spawnSync(process.execPath, args, {
    cwd,
    encoding: "utf8",
    env: { ...process.env, LC_ALL: "en_GB.UTF-8", ...env },
  });

beforeAll(() => {
  execSync(`npm pack --ignore-scripts --silent --pack-destination "${cwd}"`);
  execFileSync("tar", ["-xzf", ...readdirSync(cwd)], { cwd });
  mkdirSync(join(cwd, "node_modules"));
  renameSync(join(cwd, "package"), installed);
  // Only what it declares, and with no network.
  for (const name of Object.keys(dependencies)) {
    symlinkSync(resolve("node_modules", name), join(cwd, "node_modules", name), "junction");
  }
});
afterAll(() => rmSync(cwd, { recursive: true, force: true }));

test("install copies the whole built system", () => {
  const data = scratch({ "Data/README.txt": "" });
  const target = join(data, "Data", "systems", "bloodlust-metal");
  expect(run([cli, "install", data])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(target),
  });
  const within = (folder: string): string[] =>
    filesUnder(folder).map((file) => file.slice(folder.length));
  expect(within(target)).toEqual(within("dist"));
});

test.each([
  ["en_GB.UTF-8", "There is no folder"],
  ["fr_FR.UTF-8", "n’existe pas"],
])("a failure is one line in the language of %s", (LC_ALL, words) => {
  const { status, stderr } = run([cli, "install", "nowhere"], { LC_ALL });
  expect(status).toBe(1);
  expect(stderr.trim().split("\n")).toEqual([expect.stringContaining(words)]);
});

test.each([
  [["dance"], {}, "Usage:"],
  [["play", "moon"], {}, 'There is no world "moon"'],
  [["play"], { PORT: "eighty" }, 'PORT is "eighty"'],
])("%j with %j is refused", (args, env, words) => {
  expect(run([cli, ...args], env)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(words),
  });
});

test("play serves the playground and the system, and says if its port is taken", async () => {
  const server = spawn(process.execPath, [cli, "play"], {
    cwd,
    env: { ...process.env, PORT: "0" },
  });
  onTestFinished(() => void server.kill());
  const [greeting] = await once(server.stdout, "data");
  const url = new URL(/http:\S+/.exec(String(greeting))?.[0] ?? "");
  expect((await fetch(url)).status).toBe(200);
  const manifest = await fetch(new URL("/systems/bloodlust-metal/system.json", url));
  expect(await manifest.text()).toBe(readFileSync("dist/system.json", "utf8"));
  expect(run([cli, "play"], { PORT: url.port }).stderr).toContain(`Port ${url.port} is taken`);
});

const USE = `import { metal } from "bloodlust-metal/rules";
const { qualities } = metal.resolveTest({ dice: [2, 4, 5], threshold: 6 });`;

test("the rules import in plain Node", () => {
  expect(
    run(["--input-type=module", "--eval", `${USE} console.log(String(qualities));`]).stdout,
  ).toBe("2\n");
});

test("the rules come with their types", () => {
  writeFile(join(cwd, "use.mts"), `${USE}\nexport const wrong: string = qualities;`);
  const options = ["--noEmit", "--strict", "--module", "nodenext", "--lib", "es2023"];
  const { stdout } = run([resolve("node_modules/typescript/bin/tsc"), ...options, "use.mts"]);
  expect(stdout.trim().split("\n")).toEqual([
    expect.stringContaining("'number' is not assignable to type 'string'"),
  ]);
});
