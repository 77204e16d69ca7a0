import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readFighters } from "../../src/d100/rules/reading/read-fighters";
import { readLanguage } from "../../tools/languages";

const fixture = (name: string) => readFileSync(`tests/d100/fixtures/${name}`, "utf8");
const CRAWLER = fixture("stat-block.txt");
const FERRYMAN = fixture("stat-block-fr.txt");
const WARDEN = fixture("generator.json");
const FRENCH = readLanguage("fr");

const keysOf = (phrase) => [
  phrase.key,
  ...Object.values(phrase.data ?? {}).flatMap((part) => part.key ?? []),
];

function read(text: string) {
  const { fighters, problems } = readFighters({ text });
  expect(problems).toEqual([]);
  for (const { message } of fighters.flatMap(({ assumptions }) => assumptions))
    for (const key of keysOf(message)) expect(FRENCH[key], key).toBeDefined();
  return fighters;
}

const unplaced = (text: string) =>
  read(text).map((fighter) => ({
    ...fighter,
    line: 0,
    assumptions: fighter.assumptions.map(({ message }) => message),
  }));

function problemsOf(text: string) {
  const { problems } = readFighters({ text });
  for (const { message } of problems) expect(FRENCH[message.key], message.key).toBeDefined();
  return problems.map(({ line, code }) => `${line} ${code.replace("reading.", "")}`);
}

const rows = (list: object[]) => list.map((each) => Object.values(each).join(" "));

describe("a stat block", () => {
  test.each(["Grip", "Saisir"])("that lists %s for a pincer lets it grip", (effect) => {
    const [crawler] = read(CRAWLER.replace("1d6+2+1d4)", `1d6+2+1d4 - ${effect})`));
    expect(crawler.weapons[0].traits).toEqual(["gripping", "natural"]);
  });

  test("gives its totals as printed, slips and all", () => {
    const [crawler] = read(CRAWLER);
    expect(crawler).toMatchObject({
      line: 1,
      name: "Salt Crawler",
      actionPoints: 2,
      initiative: 11,
      damageModifier: "+1d4",
      movement: "8m/4m Burrowing",
      abilities: ["Earth Sense", "Venomous (slow, painful)"],
      notes: "Magic Points: 3\nSting: injects its venom",
      weapons: [
        {
          name: "Pincer",
          damage: "1d6+2",
          size: "large",
          traits: ["natural"],
          style: crawler.styles[0].name,
        },
        { name: "Sting", damage: "1d4", size: "medium", traits: ["natural"] },
      ],
    });
    expect(crawler.characteristics).toEqual({ siz: 19 });
    expect(rows(crawler.styles)).toEqual(["Seize and Prick (Pincers and Sting) 67", "Spray 38"]);
    expect(rows(crawler.skills)).toEqual([
      "Athletics 48 athletics",
      "Brawn 63 brawn",
      "Endurance 71 endurance",
      "Evade 29 evade",
      "Lore (Salt Flats) 35 ",
      "Perception 52 perception",
      "Willpower 44 willpower",
    ]);
    expect(rows(crawler.locations)).toEqual([
      "Tail limb 2 3 6",
      "Right Legs rightLeg 5 3 5",
      "Left Legs leftLeg 8 3 5",
      "Body chest 15 4 9",
      "Right Pincer limb 16 4 6",
      "Left Pincer limb 17 4 6",
      "Head head 20 4 7",
    ]);
    expect(crawler.assumptions.map(({ line, code }) => `${line} ${code}`).sort()).toEqual([
      "1 otherSkills",
      "11 noTraits",
      "11 trait",
      "13 noTraits",
      "13 trait",
      "22 part",
    ]);
  });

  const copied = CRAWLER.replace(/[#*|]|-{3,}/g, "").replace(/\n\s*\n/g, "\n");
  const wrapped = (width: number) =>
    copied.replace(new RegExp(`(.{${width},}?) (?=\\S)`, "g"), "$1\n");

  test.each(
    Object.entries({
      "copied from a PDF": copied,
      "in columns of 42": wrapped(42),
      "in columns of 55": wrapped(55),
      "in columns of 70": wrapped(70),
      "with a figure a line": copied.replace(/, (?=[A-Z][\w ]+: [+\d])/g, "\n"),
      "with tabs and odd spaces": CRAWLER.replaceAll("|", "\t").replaceAll(": ", ":\u00A0 "),
      "under a title": `# Bestiary\n\n${CRAWLER}`,
    }),
  )("is the same %s", (_, text) => expect(unplaced(text)).toEqual(unplaced(CRAWLER)));

  test("may be French", () => {
    const [ferryman] = read(FERRYMAN);
    expect(ferryman).toMatchObject({
      name: "Passeur du gué",
      characteristics: { str: 9, con: 11, siz: 10, dex: 14, int: 13, pow: 12, cha: 7 },
      actionPoints: 3,
      initiative: 14,
      damageModifier: "-1d2",
      movement: "6 m",
      skills: [
        { id: "athletics" },
        { id: "evade" },
        { name: "Force brute", value: 30 },
        { id: "willpower" },
      ],
      weapons: [
        {
          damage: "1d8",
          size: "huge",
          reach: "veryLong",
          traits: ["impaling"],
          armourPoints: 4,
          hitPoints: 8,
        },
        {
          damage: "1d8",
          size: "large",
          range: "10/150/300",
          traits: ["bludgeoning", "ranged", "noModifier"],
        },
      ],
    });
    expect(ferryman.notes).toContain("à tous ceux qui traversent");
    expect(ferryman.locations.map(({ part }) => part).join(" ")).toBe(
      "rightLeg leftLeg abdomen chest rightArm leftArm head",
    );
  });

  test("may be a book's tables", () => {
    const text = `Bog Hound
      STR: 2d6+3 (10) Action Points 2 1-10 Hindquarters 1/6
      SIZ: 1d6+3 (7) Damage Modifier -1d2 11-19 Forequarters 1/7
      INS: 2d6+5 (12) Strike Rank 13 20 Head 1/4
      Combat Style & Weapons
      Pack Hunter (Bite) 54%
      Weapon Size/Force Reach Damage AP/HP
      Bite S T 1d4-1d2 As for Head`;
    expect(read(text)).toMatchObject([
      {
        characteristics: { str: 10, siz: 7 },
        actionPoints: 2,
        initiative: 13,
        styles: [{ name: "Pack Hunter (Bite)", value: 54 }],
        weapons: [{ name: "Bite", size: "small", reach: "touch", damage: "1d4" }],
        locations: [{ upTo: 10 }, { upTo: 19 }, { upTo: 20 }],
      },
    ]);
    expect(read("Imp\nSTR CON SIZ\n4 5 6")[0].characteristics).toEqual({ str: 4, con: 5, siz: 6 });
  });

  test("may be a web page's table, under another translation", () => {
    const page = (name, style) =>
      [
        name,
        `Créature\t${name}`,
        "Caractéristiques\tFOR 12, CON 13, TAI 10",
        "Points d’Action\t3",
        "Compétences\tForce 47%, Endurance 52%, Éviter 58%, Volonté 36%",
        `Style de Combat\t${style}`,
        "Arme\tTaille\tDégâts\tEffets",
        "Lance longue\tG\t1d10",
        "Arc\tG\t1d8\tEmpaler, portée 15/100/200",
        "1-20\tCorps\t1/8\n",
      ].join("\n");
    const [first, second] = read(
      page("Guetteur", "Affût (Arc), 64%") + page("Veneur", "Curée 59% - Mur de boucliers"),
    );
    expect(first).toMatchObject({
      name: "Guetteur",
      characteristics: { str: 12, con: 13, siz: 10 },
      skills: [{ id: "brawn" }, { id: "endurance" }, { id: "evade" }, { id: "willpower" }],
      styles: [{ name: "Affût (Arc)", value: 64 }],
      weapons: [{ traits: ["impaling", "twoHanded", "noModifier"] }, { range: "15/100/200" }],
    });
    expect(first.notes).not.toContain("Veneur");
    expect(second).toMatchObject({ name: "Veneur", styles: [{ name: "Curée", value: 59 }] });
    expect(second.notes).toContain("Mur de boucliers");
  });

  test.each([
    ["Brawn 63%", "Brawn", "noTotal"],
    ["Brawn 63%", "Heave 63%", "formula"],
    ["Size: L", "Size: Q", "size"],
  ])("is kept, with a word, when %j is %j", (from, to, code) => {
    const [crawler] = read(CRAWLER.replace(from, to));
    expect(crawler.assumptions).toContainEqual(expect.objectContaining({ code }));
  });

  test("may be one of many", () => {
    const all = [CRAWLER, FERRYMAN, copied, copied];
    expect(unplaced(all.join("\n"))).toEqual(all.flatMap(unplaced));
  });

  test("points out totals that have no label", () => {
    const [rat] = read("Rat\nSIZ 1\n\nSkils: Evade 60%, Stealth 70%");
    expect(rat.assumptions).toContainEqual(expect.objectContaining({ line: 4, code: "notSkills" }));
  });

  test("keeps prose as notes", () => {
    const prose = [
      "For 3 rounds after a meal, it sleeps.",
      "<b>Its spray does damage 1d4 to iron.</b>",
    ];
    const [crawler] = read(`${CRAWLER}\n${prose.join("\n\n")}`);
    expect(crawler.weapons).toHaveLength(2);
    expect(crawler.notes).toContain(prose.join("\n"));
  });

  test.each([
    ["SIZ: 19", "SIZ: 0.5", "3 notWhole"],
    ["SIZ: 19", "SIZ: 2d6+12", "3 notWhole"],
    ["Points: 2", "Points: 40", "3 tooLarge"],
    ["Magic Points", "SIZ", "3 twice"],
    ["Modifier: +1d4", "Modifier: much", "3 d100.formula"],
    ["Brawn 63%", "Brawn 6,3%", "7 notWhole"],
    ["Brawn 63%", "Evade 63%", "7 twice"],
    ["3-5", "5-3", "20 badRange"],
    ["18-20", "18-21", "25 tooLarge"],
    ["4/9", "9", "22 badLocation"],
    ["### Salt Crawler", "", "3 noName"],
  ])("is left out when %j is %j", (from, to, problem) => {
    const text = `${CRAWLER.replace(from, to)}\n${FERRYMAN}`;
    expect(problemsOf(text)).toEqual([problem]);
    expect(readFighters({ text }).fighters).toMatchObject([{ name: "Passeur du gué" }]);
  });

  test("is kept, with a word, when its ranges overlap or leave a gap", () => {
    const text = CRAWLER.replace("6-8", "5-8").replace("18-20", "19");
    expect(problemsOf(text)).toEqual(["21 overlap", "25 gap", "25 gap"]);
    expect(readFighters({ text }).fighters).toHaveLength(1);
  });

  test("is not found in any text", () => {
    expect(problemsOf("\nDear diary")).toEqual(["2 noCreature"]);
    expect(read("")).toEqual([]);
  });
});

describe("the generator's download", () => {
  test("gives its totals, and the rest as notes", () => {
    const [warden] = read(WARDEN);
    expect(warden).toMatchObject({
      line: 2,
      name: "Quarry Warden 1",
      characteristics: { str: 16, con: 13, siz: 15, dex: 9, int: 10, pow: 11, cha: 6 },
      actionPoints: 2,
      initiative: 6,
      damageModifier: "+1d4",
      movement: "6",
      abilities: ["Tireless"],
      naturalArmour: false,
      skills: [{ id: "brawn" }, { name: "Craft: Masonry", value: 57 }, { value: 28 }],
      styles: [{ name: "Stone Breaker", value: 61 }],
      locations: [{ upTo: 4 }, { upTo: 8 }, { upTo: 19, armour: 4, hitPoints: 8 }, { upTo: 20 }],
      assumptions: ["otherSkills", "formula", "formula", "largestSize", "load"].map((code) => ({
        code,
      })),
    });
    expect(rows(warden.weapons)).toEqual([
      "Maul 1d10+3 enormous veryLong bludgeoning,twoHanded 4 10  0  Stone Breaker",
      "Pavise 1d4 huge short bludgeoning,shield 4 18  0  Stone Breaker",
      "Arbalest 1d10 huge  impaling,ranged,noModifier 4 8 20/150/300 4  Stone Breaker",
    ]);
    expect(warden.notes).toMatch(/^Deaf in one ear\.\n[^]*\nfolk spells: Repair, Might$/);
  });

  test("names the line of each creature that cannot be read", () => {
    const [warden] = JSON.parse(WARDEN);
    const entries = [{ ...warden, skills: 3 }, warden, 7, { ...warden, name: "" }, { name: "A" }];
    const text = `[\n${entries.map((entry) => JSON.stringify(entry)).join(",\n")}]`;
    expect(problemsOf(text)).toEqual(["2 badKey", "4 notCreature", "5 noName", "6 notCreature"]);
    expect(readFighters({ text }).fighters).toMatchObject([{ line: 3 }]);
    expect(problemsOf('[\n{"name": "A",\n"stats": [1 2')).toEqual(["3 badJson"]);
    expect(problemsOf(WARDEN.replace("false\n", "nope\n"))).toEqual([
      `${WARDEN.split("\n").length - 3} badJson`,
    ]);
  });
});

test.each([
  (count: number) => "Rat\nSIZ 1\n".repeat(count),
  (count: number) => JSON.stringify(Array(count).fill({ name: "Rat", stats: [{ SIZ: 1 }] })),
])("1,000 creatures are read and one more is refused", (many) => {
  expect(readFighters({ text: many(1000) }).fighters).toHaveLength(1000);
  expect(() => read(many(1001))).toThrow(expect.objectContaining({ code: "importTooLong" }));
});

test("a text with a piece cut out gives a creature or a problem on one of its lines", () => {
  const cuts = fc.tuple(fc.constantFrom(CRAWLER, FERRYMAN, WARDEN), fc.nat(1500), fc.nat(60));
  const property = fc.property(cuts, ([whole, at, length]) => {
    const text = whole.slice(0, at) + whole.slice(at + length);
    const { fighters, problems } = readFighters({ text });
    expect(fighters.length + problems.length).toBeGreaterThan(0);
    for (const { line } of problems) expect(line).toBeLessThanOrEqual(text.split("\n").length);
  });
  fc.assert(property, { numRuns: 200 });
});
