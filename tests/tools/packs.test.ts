import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import type { Demo } from "../../src/platform/welcome/demo";
import { filesUnder, readJson } from "../../tools/files";
import { compilePacks } from "../../tools/packs/compile";
import { loadModels } from "../../tools/packs/models";
import { scratch } from "./support";

/** A ruleset that the pipeline has never heard of. */
const models = loadModels(`
  const { NumberField, StringField } = foundry.data.fields;
  const defineSchema = () => ({
    size: new NumberField({ required: true, integer: true, min: 1, max: 5, initial: 1 }),
    grip: new StringField({ required: true, choices: ["left", "right"], initial: "right" }),
    motto: new StringField({ required: true }),
  });
  class Tool extends foundry.abstract.TypeDataModel { static defineSchema = defineSchema; }
  class Hero extends Tool { defaults() { return { "prototypeToken.actorLink": true }; } }
  class Sheet extends foundry.applications.sheets.ActorSheetV2 {}
  Hooks.once("init", () => {
    CONFIG.Item.dataModels.tool = Tool;
    CONFIG.Actor.dataModels.hero = Hero;
  });`);

const both = (name: string): object => ({ fr: `${name}-fr`, en: `${name}-en` });
const axe = {
  key: "axe",
  type: "tool",
  name: both("axe"),
  icon: "battle-axe",
  system: { size: 3 },
};
const hero = { key: "ann", type: "hero", name: both("ann"), icon: "archer" };

async function compile(tools: object[], heroes: object[] = [], demo?: object, tales?: object[]) {
  const sources = scratch({
    "game/tools.yaml": stringify({ document: "Item", label: both("tools"), entries: tools }),
    "game/heroes.yaml": stringify({
      document: "Actor",
      label: both("heroes"),
      hidden: true,
      entries: heroes,
    }),
    ...(tales && {
      "game/tales.yaml": stringify({
        document: "JournalEntry",
        label: both("tales"),
        entries: tales,
      }),
    }),
    ...(demo && { "game/demo.yaml": stringify(demo), "game/demo.svg": "<svg/>" }),
  });
  const [stage, out] = [scratch(), scratch()];
  const manifest = await compilePacks({ sources, models, stage, out });
  const read = (pack: string) =>
    filesUnder(join(stage, pack)).map((file) => readJson<Record<string, unknown>>(file));
  return { manifest, read, out };
}

test("a source becomes one pack per language, in its ruleset's folder", async () => {
  const { manifest, read } = await compile([axe]);
  const packs = ["game-heroes-fr", "game-tools-fr", "game-heroes-en", "game-tools-en"];
  expect(manifest.packFolders).toMatchObject([{ name: "game", packs }]);
  expect(manifest.packs.map(({ ownership }) => ownership.PLAYER)).toEqual([
    "NONE",
    "OBSERVER",
    "NONE",
    "OBSERVER",
  ]);
  expect(read("game-tools-fr")).toMatchObject([
    { name: "axe-fr", system: { size: 3, grip: "right" } },
  ]);
  expect(read("game-tools-en")).toMatchObject([{ name: "axe-en" }]);
});

test("an id depends on neither the name, the language nor the order", async () => {
  const [before] = (await compile([axe])).read("game-tools-fr");
  const { read } = await compile([
    { ...axe, key: "saw" },
    { ...axe, name: both("hatchet") },
  ]);
  expect(read("game-tools-en").find(({ name }) => name === "hatchet-en")?._id).toBe(before?._id);
});

test("an actor gets its model's token defaults, and copies of other packs' items", async () => {
  const items = ["tools/axe", { from: "tools/axe", name: both("spare"), system: { grip: "left" } }];
  const { read } = await compile([axe], [{ ...hero, items }]);
  expect(read("game-heroes-en")).toMatchObject([
    {
      prototypeToken: { actorLink: true, name: "ann-en" },
      items: [
        { name: "axe-en", system: { size: 3, grip: "right" } },
        { name: "spare-en", system: { size: 3, grip: "left" } },
      ],
    },
  ]);
});

const ann = { key: "ann", actor: "heroes/ann", cell: [2, 1], initiative: 4 };
const yard = { scene: both("yard"), cells: [9, 7], mode: "brawl", round: 2, turn: "ann" };

test("a demo fight holds the pack entries of its own language, as they stand", async () => {
  const tokens = [{ ...ann, spent: 1, system: { size: 4 } }];
  const { out, read } = await compile([], [hero], { ...yard, tokens });
  const _id = read("game-heroes-en")[0]?._id;
  const demo = readJson<Demo>(join(out, "demos/game-en.json"));
  expect(demo).toMatchObject({
    actors: [{ _id, name: "ann-en", system: { size: 4 } }],
    scene: { name: "yard-en", width: 900, tokens: [{ actorId: _id, x: 200, y: 100 }] },
    combat: { round: 2, combatants: [{ initiative: 4, system: { ledger: [{ actions: -1 }] } }] },
  });
  const pictures = JSON.stringify(demo.scene).match(/demos\/[\w-]+\.svg/g) ?? [];
  expect(pictures.map((path) => existsSync(join(out, path)))).toEqual([true, true]);
});

const tale = (text: string): object => ({
  key: "tale",
  name: both("tale"),
  pages: [{ key: "start", name: both("start"), text: { fr: text, en: text } }],
});

test("a journal points at the entries of its own language", async () => {
  const { read } = await compile([axe], [hero], undefined, [
    tale("(pack:heroes/ann) pack:tools/axe."),
  ]);
  for (const language of ["fr", "en"]) {
    const uuid = (pack: string, type: string): string =>
      `Compendium.bloodlust-metal.game-${pack}-${language}.${type}.${read(`game-${pack}-${language}`)[0]?._id}`;
    const content = `(${uuid("heroes", "Actor")}) ${uuid("tools", "Item")}.`;
    expect(read(`game-tales-${language}`)).toMatchObject([{ pages: [{ text: { content } }] }]);
  }
});

describe("the build refuses", () => {
  test.each([
    ["pack:heroes/bob", "tale.pages.start: there is no Actor at heroes/bob"],
    ["pack:villains/bob", "tale.pages.start: there is no pack for villains/bob"],
  ])("a journal that points at %s", async (text, message) => {
    await expect(compile([], [hero], undefined, [tale(text)])).rejects.toThrow(message);
  });

  test.each([
    ["an unknown subtype", { type: "toy" }, '"toy" is not among tool'],
    ["an unknown field", { image: "x" }, ".entries.axe.image: there is no such field"],
    [
      "an unknown field of the model",
      { system: { sise: 2 } },
      ".entries.axe.system.sise: there is no such field",
    ],
    ["a number out of range", { system: { size: 9 } }, "system.size: 9 would be stored as 5"],
    ["a fraction", { system: { size: 1.5 } }, "system.size: 1.5 would be stored as 2"],
    ["a number in quotes", { system: { size: "2" } }, 'system.size: "2" would be stored as 2'],
    ["a value outside the choices", { system: { grip: "both" } }, "both is not a valid choice"],
    ["a missing translation", { name: { fr: "Hache" } }, 'name: the "en" text is missing'],
    ["a name in one language", { name: "Hache" }, "name: write this text as { fr, en }"],
    [
      "prose in one language",
      { system: { motto: "never blunt" } },
      "motto: write this text as { fr, en }",
    ],
    [
      "a text cut at a comma",
      { name: { fr: "Hache", lourde: null, en: "Axe" } },
      '"lourde" is not a language',
    ],
    ["an unknown icon", { icon: "no-such-icon" }, "no icon named no-such-icon"],
  ])("%s", async (_fault, change, message) => {
    await expect(compile([{ ...axe, ...change }])).rejects.toThrow(message);
  });

  test.each([
    ["an impossible state", { system: { size: 9 } }, "tokens.ann.system.size: 9 would be stored"],
    ["an unknown target", { target: "bob" }, "no token has the key bob"],
  ])("a demo fight with %s", async (_fault, change, message) => {
    const tokens = [{ ...ann, ...change }];
    await expect(compile([], [hero], { ...yard, tokens })).rejects.toThrow(message);
  });

  test("a key used twice", async () => {
    await expect(compile([axe, axe])).rejects.toThrow('tools.yaml: the key "axe" is used twice');
  });

  test("an address that leads nowhere", async () => {
    await expect(compile([], [{ ...hero, items: ["tools/axe"] }])).rejects.toThrow(
      "there is no Item at tools/axe",
    );
  });
});
