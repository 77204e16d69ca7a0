import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { writeRelease } from "../../tools/release/archive";
import { repositoryUrl } from "../../tools/release/repository";
import { failureOf, scratch } from "./support";

const repository = "https://github.com/owner/name";
const built = (): string =>
  scratch({ "system.json": '{"id":"sys","version":"1.2.3"}', "lang/fr.json": "{}" });

function checkout(origin?: string): string {
  const cwd = scratch();
  execFileSync("git", ["init", "--quiet"], { cwd });
  if (origin) execFileSync("git", ["remote", "add", "origin", origin], { cwd });
  return cwd;
}

test.each([
  "https://github.com/owner/name",
  "https://user:token@github.com/owner/name.git",
  "git@github.com:owner/name.git",
  "ssh://git@github.com/owner/name/",
])("the remote %s gives the repository's web address", (origin) => {
  expect(repositoryUrl(checkout(origin), {})).toBe(repository);
});

test("a workflow's own repository comes before the remote", () => {
  const env = { GITHUB_SERVER_URL: "https://github.com", GITHUB_REPOSITORY: "owner/name" };
  expect(repositoryUrl(checkout("git@github.com:else/where.git"), env)).toBe(repository);
});

test.each([undefined, "../a-folder", "https://example.org/owner/name.git"])(
  "the remote %s gives no address",
  (origin) => {
    expect(failureOf(() => repositoryUrl(checkout(origin), {}))).toBe("noRepository");
  },
);

test("the zip has the manifest at its root, with a stable address and a versioned download", () => {
  const out = scratch();
  writeRelease({ built: built(), out, repository, tag: "v1.2.3" });
  const files = unzipSync(readFileSync(join(out, "sys.zip")));
  const manifest = readFileSync(join(out, "system.json"), "utf8");
  expect(Object.keys(files).sort()).toEqual(["lang/fr.json", "system.json"]);
  expect(strFromU8(files["system.json"])).toBe(manifest);
  expect(JSON.parse(manifest)).toMatchObject({
    manifest: `${repository}/releases/latest/download/system.json`,
    download: `${repository}/releases/download/v1.2.3/sys.zip`,
  });
});

test("a tag that is not the version is refused", () => {
  expect(
    failureOf(() => writeRelease({ built: built(), out: scratch(), repository, tag: "v2.0.0" })),
  ).toBe("wrongTag");
});

test("the lock file ties no one to a registry", () => {
  expect(readFileSync("package-lock.json", "utf8")).not.toContain('"resolved"');
});
