import { expect, test } from "vitest";
import { placerAround } from "../../../src/platform/encounters/rules/places";
import { readEncounter } from "../../../src/platform/encounters/rules/read";
import { writeEncounter } from "../../../src/platform/encounters/rules/write";
import english from "../../../lang/en/platform/encounters.json";
import french from "../../../lang/fr/platform/encounters.json";

const foe = { uuid: "", count: null, side: "foes", hidden: false, surprised: false };

test("an encounter is read as a GM writes it", () => {
  expect(
    readEncounter(
      "4 Pillards, CACHÉS; Loup x2, alliés, surprised ;Chef; aspect : Boue -1; PJ surpris;",
    ),
  ).toEqual({
    members: [
      { ...foe, name: "Pillards", count: 4, hidden: true },
      { ...foe, name: "Loup", count: 2, side: "party", surprised: true },
      { ...foe, name: "Chef" },
    ],
    aspects: ["Boue -1"],
    isPartySurprised: true,
    debate: null,
  });
});

test.each([
  ["aspect Boue 1", "encounter.empty"],
  ["Loup, enragé", "encounter.unknownWord"],
  ["×3", "encounter.noName"],
  ["Loup ×0", "tooSmall"],
  ["Loup ×51", "tooLarge"],
  ["Loup ×50;".repeat(5), "tooManyEntries"],
])("« %s » is refused", (text, code) => expect(() => readEncounter(text)).toThrow(code));

test.each([french, english])("no name changes what a written encounter means", ({ BM }) => {
  const names = [
    "Golem x2",
    "3 Frères",
    "Ulf, caché",
    "a ; b] {c}",
    "aspect Nuit",
    "débat",
    "Félix 2",
  ];
  const members = names.flatMap((name) => [
    { ...foe, name, uuid: "Actor.abc" },
    {
      name,
      uuid: "Compendium.a-b.c-fr.Actor.abc",
      count: 1,
      side: "neutral",
      hidden: true,
      surprised: true,
    },
  ]);
  const rest = {
    aspects: ["Nuit, noire −2"],
    isPartySurprised: true,
    debate: { stake: "Le péage : 3 sous" },
  };
  expect(readEncounter(writeEncounter({ members, ...rest }, BM.Encounter.Word))).toEqual({
    members: members.map((member) => ({ ...member, name: expect.any(String) })),
    ...rest,
  });
});

test("tokens take the nearest free cells on this side of a wall, and pile up once there are none", () => {
  const place = placerAround(
    { x: 150, y: 50 },
    {
      cell: 100,
      snap: ({ x, y }) => ({ x: Math.floor(x / 100) * 100, y: Math.floor(y / 100) * 100 }),
      isOpen: ({ x, y }) => x > 0 && x < 400 && y > 0 && y < 100,
      taken: [{ x: 0, y: 0, width: 100, height: 100 }],
    },
  );
  const places = [200, 100, 100].map((width) => place({ width, height: 100 }));
  expect(places).toEqual([100, 300, 100].map((x) => ({ x, y: 0 })));
});
