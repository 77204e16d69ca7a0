import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { withModels } from "../../../src/metal/rules/reading/gear";
import { attacksWithSpeciality } from "../../../src/metal/rules/reading/stance";
import { readFigurants } from "../../../src/metal/rules/reading/read-figurants";
import { writeFigurant } from "../../../src/metal/rules/reading/write-figurant";
import { readLanguage } from "../../../tools/languages";

const fixture = (name: string) => readFileSync(`tests/metal/import/fixtures/${name}`, "utf8");
const FRENCH = readLanguage("fr");

const catalogue = {
  weapons: [
    { id: "dagger", name: "Dague", aliases: ["Dagger"], menace: 1, cover: 1 },
    { id: "war-axe", name: "Hache de guerre", menace: 2, cover: 2 },
    { id: "heavy-axe", name: "Hache lourde", menace: 3, cover: 1 },
  ],
  armours: [
    { id: "scale", name: "Armure d’écailles", protection: 3 },
    { id: "mail", name: "Chemise de mailles", protection: 2 },
  ],
};

function read(text: string) {
  const { figurants, problems } = readFigurants({ text, catalogue });
  expect(problems).toEqual([]);
  return figurants.map((figurant) => ({ ...figurant, line: undefined }));
}

function problemsOf(text: string) {
  const { problems } = readFigurants({ text, catalogue });
  for (const { message } of problems) expect(FRENCH).toHaveProperty([message.key]);
  return problems.map(({ line, code }) => `${line} ${code.replace("reading.", "")}`);
}

const WRECKER = {
  name: "Naufrageur",
  count: 6,
  value: 2,
  dramaticBonus: 0,
  armour: 1,
  speciality: "Fausses lanternes",
  extra: "",
  weapons: [{ name: "gaffe", menace: 2, cover: 1 }],
};

describe("notes", () => {
  test("give a figurant a line", () => {
    expect(readFigurants({ text: `# La crique\n\n${fixture("figurants.txt")}---` })).toEqual({
      problems: [],
      figurants: [
        { ...WRECKER, line: 3 },
        {
          line: 4,
          name: "Ysolde Cœur-de-Sel",
          count: 1,
          value: 4,
          dramaticBonus: 3,
          armour: 2,
          speciality: "Abordage",
          extra: "Coup d’éclat",
          weapons: [
            { name: "sabre courbe", menace: 3, cover: 2 },
            { name: "poignard", menace: 1, cover: 1 },
          ],
        },
        {
          ...WRECKER,
          line: 5,
          name: "Molosses",
          count: 4,
          value: 1,
          armour: 0,
          speciality: "",
          weapons: [{ name: "mâchoires", menace: 2, cover: 0 }],
        },
      ],
    });
  });

  test.each([
    "Naufrageur x6, VALEUR 2, ARMURE 1, SPECIALITE Fausses lanternes, gaffe 2/1",
    "• 6 Naufrageur : valeur : 2 ; armure : 1 ; spécialité : Fausses lanternes ; arme : gaffe 2/1.",
    "1. Naufrageur (x6) [V2] (armure 1, spé. Fausses lanternes) gaffe (2/1)",
    "6x Naufrageur - value 2 - armor 1 - specialty Fausses lanternes - gaffe: 2 / 1",
    "6 × Naufrageur | V 2 | armour=1 | speciality (Fausses lanternes) | gaffe M2/C1",
    "gaffe 2/1, spécialité Fausses lanternes, armure 1, V2, Naufrageur×6",
    "Naufrageur\u00A0×\u202F6\tV２\t armure  1\tspe\u0301cialite\u0301 Fausses  lanternes\tgaffe 2/1\u200B",
    "Naufrageur x6 V2 gaffe 2/1 armure 1 spécialité Fausses lanternes",
    "* **Naufrageur** ×6 — V2, armure de cuir 1, spécialité « Fausses lanternes », gaffe (menace 2, couverture 1)",
    '"Naufrageur ×6, V2, armure 1, spécialité Fausses lanternes, gaffe 2/1"',
    "Nom: Naufrageur, nombre: 6, valeur (2), armure +1, spécialité Fausses lanternes, et gaffe 2/1",
  ])("may be written %j", (line) => expect(read(line)).toEqual([WRECKER]));

  test.each([
    "Garde 2",
    "Garde (chef)",
    "Charles V",
    "Garde extra fort",
    'Jo "la Lame"',
    "Max",
    "<b>Loup</b>",
    "@UUID[Actor.a]{b}",
    "__proto__x",
  ])("keep the name %j", (name) =>
    expect(read(`${name}, V1`)).toMatchObject([{ name, count: 1, value: 1 }]),
  );

  test("take from the catalogue what has no figures", () => {
    expect(read("Garde, V2, DAGGER, armure d'ecailles, hache lourde 4/0")).toMatchObject([
      {
        armour: 3,
        armourId: "scale",
        weapons: [
          { name: "Dague", menace: 1, cover: 1, catalogueId: "dagger" },
          { name: "hache lourde", menace: 4, cover: 0, catalogueId: "heavy-axe" },
        ],
      },
    ]);
    expect(read("Garde, V2, armure : chemise de mailles")).toMatchObject([{ armour: 2 }]);
    expect(readFigurants({ text: "Garde, V2, dague" })).toMatchObject({
      figurants: [{ weapons: [], unread: ["dague"] }],
      problems: [],
    });
  });

  test.each([
    ["Garde", "noValue"],
    [`${"a".repeat(201)}, V2`, "textTooLong"],
    ["V2, épée 2/1", "noName"],
    ["Garde, V6", "tooLarge"],
    ["Garde, V2.5", "notWhole"],
    ["Garde x0, V2", "tooSmall"],
    ["-3 Gardes, V2", "tooSmall"],
    ["Garde, V2, armure -1", "tooSmall"],
    ["Garde, V2, bonus dramatique +6", "tooLarge"],
    ["Garde, V2, V3", "twice"],
    ["Garde\t8\t2\t0", "noHeader"],
    [`Garde ${"a".repeat(5000)}, V2`, "longLine"],
  ])("do not guess at line %#", (line, code) => {
    const text = `Loup, V1\n\n${line}`;
    expect(problemsOf(text)).toEqual([`3 ${code}`]);
    expect(readFigurants({ text, catalogue }).figurants).toHaveLength(1);
  });
});

describe("notes by a GM who has read no guide", () => {
  const names = ({ weapons }) => weapons.map(({ name }) => name);

  test.each([
    ["hache", ["Hache de guerre"], 0],
    ["mailles, une hache et deux dagues.", ["Hache de guerre", "Dague", "Dague"], 2],
    ["cotte de mailles + hache rouillée", ["hache rouillée"], 2],
    ["armée d’un poignard", ["Dague"], 0],
    ["dague et gaffe 2/1", ["Dague", "gaffe"], 0],
    ["mailles, armure 4", [], 4],
    ["mains nues", [], 0],
    ["mailles hache", ["Hache de guerre"], 2],
    ["hache/dague", ["Hache de guerre", "Dague"], 0],
    ["hache à deux mains", ["hache à deux mains"], 0],
    ["spécialité Duel épée 2/1", ["épée"], 0],
  ])("understand %j", (gear, weapons, armour) => {
    const [guard] = read(`Garde, V2, ${gear}`);
    expect([names(guard), guard.armour, guard.unread]).toEqual([weapons, armour, undefined]);
  });

  test.each([
    "connaît le mot de passe",
    "lourde",
    "cherche sa hache",
    "2/1",
    "épée 12/40",
    "fuit à 1/2",
    "spécialité",
    "venin 2 par passe",
  ])("keep %j for the notes", (remark) =>
    expect(read(`Garde, V2, ${remark}`)).toMatchObject([
      { weapons: [], unread: [remark], description: remark },
    ]),
  );

  test("offer a family's other models", () => {
    const [guard] = read("Garde, V2, hache, mailles");
    expect(guard.weapons[0].guess.models.map(({ id }) => id)).toEqual(["war-axe", "heavy-axe"]);
    expect(withModels(guard, ({ models }) => models.at(-1)).weapons).toMatchObject([
      { name: "Hache lourde", menace: 3, catalogueId: "heavy-axe" },
    ]);
  });

  test.each([
    ["Destrier, V2, allié", "party"],
    ["Destrier (ALLIÉE), V2", "party"],
    ["Destrier; V2; neutral", "neutral"],
    ["Nom;Valeur;Camp\nDestrier;2;ennemi", "foes"],
  ])("give a side in %j", (text, side) =>
    expect(read(text)).toMatchObject([{ name: "Destrier", side }]),
  );

  test.each([
    ["crocs 3/0, venin 2 par passe", "conflict"],
    ["venin : 2/passe, crocs 3/0", "conflict"],
    ["crocs 3/0, venin (2 par passe)", "conflict"],
    ["crocs 3/0 (venin 2 dégâts par passe pendant 3 passes)", "passes"],
  ])("put a condition on the weapon in %j", (text, ends) => {
    const [worm] = read(`Ver, V4, ${text}`);
    expect(worm.weapons).toMatchObject([
      { inflicts: { name: "Venin", icon: "poisoned", damage: 2, ends } },
    ]);
    expect(worm.unread).toBeUndefined();
  });

  test.each([
    ["Tir, arc 2/0", true],
    ["Tir, dague", false],
    ["Duel", true],
    ["Galop", false],
  ])("tell whether the speciality %j attacks", (text, attacks) =>
    expect(attacksWithSpeciality(read(`Archer, V2, spécialité ${text}`)[0])).toBe(attacks),
  );

  test("may count in a name's cell, and go on under a table", () => {
    const text =
      "Nom;Valeur;Humeur\nLoup x4;1;\n3 Ours;3;rogue\nPillard ×2, V2, hache\nRat ; crocs 1/0 ; V1";
    expect(read(text)).toMatchObject([
      { name: "Loup", count: 4 },
      { name: "Ours", count: 3, unread: ["Humeur: rogue"] },
      { name: "Pillard", count: 2 },
      { name: "Rat", value: 1 },
    ]);
  });
});

describe("a table", () => {
  const csv = fixture("figurants.csv");
  const parted = (delimiter: string) => csv.replace(/,(?! )/g, delimiter);

  test("gives a figurant a row", () => {
    expect(read(csv)).toMatchObject([
      { ...WRECKER, weapons: [{ name: "Gaffe", menace: 2, cover: 1 }] },
      { name: "Ysolde Cœur-de-Sel", dramaticBonus: 3, extra: "Coup d’éclat" },
      { name: "Guetteuse, dite la Pie", count: 2, value: 3 },
    ]);
  });

  test.each(
    Object.entries({
      semicolons: parted(";"),
      tabs: parted("\t"),
      "a title and empty rows": `sep=;\nLa crique, acte 2;;\n;;\n${parted(";").replaceAll("\n", "\r\n;;;\r\n")}`,
      "formatted numbers": parted(";").replace(/;(\d)/g, ";$1,00"),
      "an English header": csv.replace(
        /.*/,
        "NAME,qty,Value,dramatic_bonus,Armor,Specialty,Extra,Weapon,Menace,Cover",
      ),
      "a repeated header": csv + csv.split("\n")[0],
    }),
  )("is the same with %s", (_, text) => expect(read(text)).toEqual(read(csv)));

  test("may have its columns in any order, several weapons, named gear and notes", () => {
    const text = [
      "Menace 2;Valeur;Arme 2;Armes;Nom;Couverture 2;Armure;Notes",
      "2;V3;Gaffe;dague, fouet 1/0;Garde;1;Chemise de mailles;Dort debout",
    ].join("\n");
    expect(read(text)).toMatchObject([
      {
        name: "Garde",
        value: 3,
        armour: 2,
        description: "Dort debout",
        weapons: [{ name: "Dague" }, { name: "fouet" }, { name: "Gaffe", menace: 2, cover: 1 }],
      },
    ]);
  });

  test("numbers its problems by the file's lines", () => {
    const text = [
      "Loup, V1",
      "Nom,Valeur,Arme,Menace,Couverture,Armur",
      '"Garde\nde nuit",2',
      "Garde,deux",
      "",
      ",2",
      "Garde,2,Arc,2,",
      "Garde,2,Arc,2,0,,9",
      'Garde,"2',
    ].join("\n");
    expect(problemsOf(text)).toEqual(["5 notWhole", "7 noName", "10 openQuote"]);
    expect(readFigurants({ text }).figurants).toMatchObject([
      { name: "Loup" },
      { name: "Garde de nuit", line: 3 },
      { weapons: [{ menace: 2, cover: 0 }] },
      { unread: ["9"] },
    ]);
    expect(problemsOf("Nom,Valer,Arme\nGarde,2,")).toEqual(["1 unknownColumn", "2 noValue"]);
  });
});

test.each([
  ["", "Loup, V1\n"],
  ["Nom,Valeur\n", "Loup,1\n"],
])("1,000 figurants are read and one more is refused", (header, row) => {
  expect(read(header + row.repeat(1000))).toHaveLength(1000);
  expect(() => read(header + row.repeat(1001))).toThrow(
    expect.objectContaining({ code: "importTooLong" }),
  );
});

describe("a figurant that is written out", () => {
  const HOSTILE = [
    ...[
      '"',
      '""',
      ",",
      ";",
      ":",
      "|",
      "(",
      ")",
      "[",
      "]",
      "«",
      "»",
      "“",
      "-",
      " - ",
      "#",
      ".",
      " ",
    ],
    ...["V3", "x2", "×", "3", "2/1", "armure 2", "extra", "Nom", "Valeur", "et ", "sans", "spé"],
    ...["<img src=x>", "{{a}}", "=1+1", "$&", "**", "e\u0301", "\u00A0", "\uE000", "Loup", "’"],
  ];
  const hostile = fc.array(fc.constantFrom(...HOSTILE), { minLength: 1, maxLength: 5 });
  const name = fc.oneof(
    hostile.map((parts) => parts.join("")),
    fc.string({ unit: "grapheme", minLength: 1 }).filter((text) => !/[\u2028\u2029]/.test(text)),
  );
  const upTo = (max: number, min = 0) => fc.integer({ min, max });
  const figurant = fc.record({
    name,
    count: upTo(1000, 1),
    value: upTo(5, 1),
    dramaticBonus: upTo(5),
    armour: upTo(20),
    speciality: fc.oneof(fc.constant(""), name),
    extra: fc.oneof(fc.constant(""), name),
    weapons: fc.array(fc.record({ name, menace: upTo(20), cover: upTo(20) }), { maxLength: 3 }),
  });

  test("is a line of plain notes", () => {
    expect(writeFigurant(WRECKER)).toBe(fixture("figurants.txt").split("\n")[0]);
    expect(writeFigurant({ name: "V2\n", value: 1, armour: 2, language: "en" })).toBe(
      '"V2 ", V1, armour 2',
    );
  });

  test("is read back the same, whatever its names", () => {
    const property = fc.property(
      fc.array(figurant, { maxLength: 3 }),
      fc.constantFrom("fr", "en"),
      (all, language) => {
        const text = all.map((each) => writeFigurant({ ...each, language })).join("\n");
        const figurants = all.map((each, at) => ({ ...each, line: at + 1 }));
        expect(readFigurants({ text })).toEqual({ figurants, problems: [] });
      },
    );
    fc.assert(property, { numRuns: 300 });
  });
});
