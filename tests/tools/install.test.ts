import * as fs from "node:fs";
import { join } from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { systemsFolderIn, usualDataFolder } from "../../tools/cli/data-folder";
import { install } from "../../tools/cli/install";
import { failureOf, scratch } from "./support";

vi.mock("node:fs", async (original) => {
  const real = await original<typeof fs>();
  return {
    ...real,
    cpSync: vi.fn(real.cpSync),
    renameSync: vi.fn(real.renameSync),
    readdirSync: vi.fn(real.readdirSync),
    statSync: vi.fn(real.statSync),
  };
});
afterEach(() => vi.resetAllMocks());

const OLD = {
  "bloodlust-metal/system.json": "old",
  "bloodlust-metal/stale.js": "",
  "other/system.json": "other",
};
const built = (): string => scratch({ "system.json": "new" });
const read = (...path: string[]): string => fs.readFileSync(join(...path), "utf8");
const diskFull = (): never => {
  throw new Error("ENOSPC");
};

describe("installing", () => {
  test("replaces our folder whole, and touches nothing else", () => {
    const systems = scratch(OLD);
    const target = install(built(), systems);
    expect(fs.readdirSync(target)).toEqual(["system.json"]);
    expect(read(target, "system.json")).toBe("new");
    expect(fs.readdirSync(systems)).toEqual(["bloodlust-metal", "other"]);
    expect(read(systems, "other/system.json")).toBe("other");
  });

  test.each([
    ["the copy", () => vi.mocked(fs.cpSync).mockImplementationOnce(diskFull)],
    ["moving the old version", () => vi.mocked(fs.renameSync).mockImplementationOnce(diskFull)],
    [
      "moving the new version",
      async () => {
        const real = await vi.importActual<typeof fs>("node:fs");
        vi.mocked(fs.renameSync)
          .mockImplementationOnce(real.renameSync)
          .mockImplementationOnce(diskFull);
      },
    ],
  ])("leaves the old version if %s fails", async (_step, sabotage) => {
    const systems = scratch(OLD);
    await sabotage();
    expect(failureOf(() => install(built(), systems))).toBe("installFailed");
    expect(read(systems, "bloodlust-metal/system.json")).toBe("old");
    expect(fs.readdirSync(systems)).toEqual(["bloodlust-metal", "other"]);
  });

  test("replaces a link, and spares what it points to", () => {
    const [systems, elsewhere] = [scratch(), scratch({ "system.json": "linked" })];
    fs.symlinkSync(elsewhere, join(systems, "bloodlust-metal"), "junction");
    expect(read(install(built(), systems), "system.json")).toBe("new");
    expect(read(elsewhere, "system.json")).toBe("linked");
  });

  test("refuses to erase a git checkout, or to install what is not built", () => {
    expect(failureOf(() => install(built(), scratch({ "bloodlust-metal/.git/HEAD": "" })))).toBe(
      "checkoutInTheWay",
    );
    expect(failureOf(() => install(scratch(), scratch(OLD)))).toBe("notBuilt");
  });
});

describe("the data folder", () => {
  test.each(["", "Data", "Data/systems"])("may be given as <user data>/%s", (part) => {
    const data = scratch({ "Data/systems/README.txt": "" });
    expect(systemsFolderIn(join(data, part))).toBe(join(data, "Data", "systems"));
  });

  test("may be empty, but neither missing nor something else", () => {
    const empty = scratch();
    expect(systemsFolderIn(empty)).toBe(join(empty, "Data", "systems"));
    expect(failureOf(() => systemsFolderIn(join(empty, "typo")))).toBe("noSuchFolder");
    expect(failureOf(() => systemsFolderIn(scratch({ "letter.txt": "" })))).toBe("notDataFolder");
  });

  test.each([".local/share", "Library/Application Support", "AppData/Local"])(
    "is found under ~/%s",
    (place) => {
      const home = scratch({ [`${place}/FoundryVTT/Data/README.txt`]: "" });
      expect(usualDataFolder(home, {})).toBe(fs.realpathSync(join(home, place, "FoundryVTT")));
    },
  );

  test("is followed to where Foundry's options moved it", () => {
    const dataPath = scratch({ "Data/README.txt": "" });
    const home = scratch({
      ".local/share/FoundryVTT/Config/options.json": JSON.stringify({ dataPath }),
    });
    expect(usualDataFolder(home, {})).toBe(fs.realpathSync(dataPath));
  });

  test.each(["readdirSync", "statSync"] as const)("names the cause when %s is denied", (call) => {
    const folder = scratch();
    vi.mocked(fs[call]).mockImplementationOnce(() => {
      throw Object.assign(new Error("EACCES: permission denied"), { code: "EACCES" });
    });
    expect(() => systemsFolderIn(folder)).toThrow(
      expect.objectContaining({
        key: "unreadableFolder",
        message: expect.stringMatching(/EACCES/),
      }),
    );
  });

  test("is not the current folder when its name is empty", () => {
    expect(failureOf(() => systemsFolderIn(""))).toBe("emptyFolderName");
  });

  test("is not looked for behind options that do not parse", () => {
    const home = scratch({ ".local/share/FoundryVTT/Config/options.json": "{ dataPath" });
    expect(failureOf(() => usualDataFolder(home, {}))).toBe("badOptions");
  });

  test("is never guessed", () => {
    const two = scratch({ "foundrydata/Data/a": "", ".local/share/FoundryVTT/Data/a": "" });
    expect(failureOf(() => usualDataFolder(two, {}))).toBe("severalDataFolders");
    expect(failureOf(() => usualDataFolder(scratch(), {}))).toBe("noDataFolder");
  });
});
