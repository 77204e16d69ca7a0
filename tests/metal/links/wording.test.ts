import fc from "fast-check";
import { Window } from "happy-dom";
import { afterAll, describe, expect, test, vi } from "vitest";
import {
  CONDITION_ICONS,
  CONDITION_PACK,
  ENDINGS,
  isCounted,
  newCondition,
} from "../../../src/metal/rules/conditions";
import { RANKS } from "../../../src/metal/rules/figurant";
import { readOrdealText } from "../../../src/metal/rules/links/read-ordeal";
import { findReadyMade } from "../../../src/metal/rules/links/words";
import { writeOrdealText } from "../../../src/metal/rules/links/write-ordeal";
import { askedTest, costsNothing, NO_COST } from "../../../src/metal/rules/ordeal";
import { DIFFICULTIES, SKILLS } from "../../../src/metal/rules/skills";
import { orRefusal } from "../../../src/platform/core/refusal";
import { searchKey } from "../../../src/platform/core/text";
import { tidy } from "../../../src/platform/import/rules/words";
import { linkFound, linkPattern, linkSource } from "../../../src/platform/ui/link-text";
import { readLanguage } from "../../../tools/languages";

function userOf(lang) {
  const texts = readLanguage(lang);
  const t = (key, data = {}) => texts[key].replace(/\{(\w+)\}/g, (_, name) => data[name]);
  const isOne = (count) => new Intl.PluralRules(lang).select(count) === "one";
  const plural = (key, count) => t(`${key}.${isOne(count) ? "one" : "many"}`, { count });
  const pack = CONDITION_PACK.map((each) => newCondition(t(`BM.Status.${each.icon}`), each));
  const spellings = (id) => [t(`BM.Skill.${id}`), t(`BM.SkillAlias.${id}`)].map(searchKey);
  const skills = new Map(SKILLS.flatMap((id) => spellings(id).map((name) => [name, id] as const)));
  const lexicon = {
    skill: (name) => skills.get(searchKey(name)),
    condition: (name) => pack.find(({ icon }) => icon === findReadyMade(name)),
  };
  return { t, plural, pack, lexicon };
}

const [french, english] = [userOf("fr"), userOf("en")];
const [poison, , prone] = french.pack;
const read = (text, subject: "test" | "damage" | "tension" | "condition" = "test") =>
  readOrdealText({ subject, text, label: "" }, french.lexicon);

test.each([
  ["MEDECIN −2", ["physician"], -2],
  ["médecin-2", ["physician"], -2],
  ["médecin 1", ["physician"], 1],
  ["Porteur (2)", ["bearer"], -2],
  ["Porteur ( +1 )", ["bearer"], 1],
  ["Me\u0301decin\u00a0: – 2 dés", ["physician"], -2],
  ["Médecin, difficulté 2", ["physician"], -2],
  ["test d’Athlète - très difficile.", ["athlete"], -5],
  ["Athlète (difficile)", ["athlete"], -3],
  ["Athlète difficile (4)", ["athlete"], -4],
  ["hard Athlete test", ["athlete"], -3],
  ["Érudit ou Médecin, difficile", ["scholar", "physician"], -3],
  ["erudit/physician -1", ["scholar", "physician"], -1],
  ["Scholar -1, Artist -1 or Thief -1", ["scholar", "artist", "thief"], -1],
])("« %s » asks for %j at %i", (text, skills, difficulty) => {
  expect(read(text)).toEqual({
    label: "",
    test: { ...askedTest(), skills, difficulty },
    cost: NO_COST,
  });
});

test("every difficulty and ready-made condition is read by its name in either language", () => {
  for (const { t, pack } of [french, english]) {
    for (const { id, from } of DIFFICULTIES)
      expect(read(`Larron, ${t(`BM.Difficulty.${id}`)}`).test).toEqual(askedTest("thief", from));
    expect(pack.map(({ name }) => read(name, "condition").cost.condition)).toEqual(french.pack);
  }
});

test.each([
  ["Larron secret", { secret: true }],
  ["Larron -2, simple", { simple: true, difficulty: -2 }],
  ["Thief (hidden; no help; must roll)", { secret: true, alone: true, mustRoll: true }],
  ["Larron, échec : 2 dégâts, secret, difficile", { secret: true, difficulty: -3 }],
])("« %s » has the terms %j", (text, terms) => {
  expect(read(text).test).toEqual({ ...askedTest("thief"), ...terms });
});

test.each([
  ["Athlète, échec\u202f: 2 dégâts", { damage: 2 }],
  ["Athlète ECHEC 2degats", { damage: 2 }],
  ["Athlète, échec : subit deux dégâts de chute et un point de Tension", { damage: 2, tension: 1 }],
  ["Athlète, échec : état Poison", { condition: poison }],
  ["Athlète, 2 dégâts", { damage: 2 }],
  ["Athlète (difficile, en cas d’échec : 2 points de dégâts)", { damage: 2 }],
  ["Athlete; on a failure: 2 damage and 1 Tension.", { damage: 2, tension: 1 }],
  ["Athlète, échec → Tension +2 et à terre", { tension: 2, condition: prone }],
  ["Athlète, sinon empoisonnée + 1 dégât", { damage: 1, condition: poison }],
  ["Orateur, échec : 3 dégâts sociaux", { damage: 3, social: true }],
  ["Orateur, échec : 3 points de pression", { damage: 3, social: true }],
])("« %s » costs %j", (text, cost) => {
  expect(read(text).cost).toEqual({ ...NO_COST, ...cost });
});

test("a bare number counts what the tag says", () => {
  expect(read("3", "damage").cost).toEqual({ ...NO_COST, damage: 3 });
  expect(read("2 social", "damage").cost).toEqual({ ...NO_COST, damage: 2, social: true });
  expect(read("+2, 1 dégât", "tension").cost).toEqual({ ...NO_COST, damage: 1, tension: 2 });
});

test.each([
  ["poison, 5 passes", { ...poison, count: 5 }],
  ["Poison pendant 2 heures", { ...poison, ends: "hours", count: 2 }],
  ["Prone until the scene ends", { ...prone, ends: "scene" }],
  [
    "Las (-1 dé à tous les tests, menace -1 jusqu’à la fin du combat)",
    newCondition("Las", { dice: -1, menace: -1, ends: "conflict" }),
  ],
  ["trempé", newCondition("Trempé")],
  [
    "venin 2 par passe pendant 4 tours",
    newCondition("Venin", { icon: "poisoned", damage: 2, ends: "passes", count: 4 }),
  ],
  [
    "Fièvre des marais (-1 dé, 1 dégât par passe, menace -1, scène)",
    newCondition("Fièvre des marais", { dice: -1, damage: 1, menace: -1, ends: "scene" }),
  ],
  [
    "Sang et larmes : −2 dés en Athlète et Larron, -1 action",
    newCondition("Sang et larmes", { dice: -2, skills: ["athlete", "thief"], actions: -1 }),
  ],
  ["« Las, très las » (6 h)", newCondition("Las, très las", { ends: "hours", count: 6 })],
])("« %s » is a condition", (text, condition) => {
  expect(read(text, "condition").cost).toEqual({ ...NO_COST, condition });
});

const side = (trait, difficulty = 0, name = "") => ({ name, trait, difficulty });

test.each([
  ["Larron (2) contre Éclaireur", side("thief", -2), side("scout")],
  ["Thief vs. Gate guard (Standard)", side("thief"), side("standard", 0, "Gate guard")],
  ["Larron contre Garde 2, difficile", side("thief", -3), side("", 0, "Garde 2")],
  ["Larron contre le garde -1", side("thief"), side("", -1, "le garde")],
  ["Larron contre Garde, Spécialité -1", side("thief"), side("speciality", -1, "Garde")],
  [
    "Orateur contre Marchand (Extra), perdant : 1 Tension",
    side("orator"),
    side("extra", 0, "Marchand"),
  ],
  ["Garde (Standard) contre Larron", side("standard", 0, "Garde"), side("thief")],
])("« %s » opposes two sides", (text, first, second) => {
  expect(read(text).test).toEqual({ kind: "opposed", sides: [first, second] });
});

test.each([
  ["", "linkNeedsSkill"],
  ["cuisine -2", "unknownSkill"],
  ["Laron contre Garde", "unknownSkill"],
  ["Larron dificile", "linkUnknownWord"],
  ["Larron -13", "tooSmall"],
  ["Larron -1,5", "notWhole"],
  ["Larron difficile -1", "linkTwoDifficulties"],
  ["Larron -1 ou Érudit -2", "linkTwoDifficulties"],
  ["Larron, Érudit, Médecin ou Soldat", "linkTooManySkills"],
  ["Standard", "linkRankAlone"],
  ["Larron contre", "linkNeedsSides"],
  ["Larron contre Garde, secret", "linkOpposedTerms"],
  ["Larron, échec :", "costsNothing"],
  ["Larron, échec : dégâts", "linkUnknownCost"],
  ["Larron, échec : quelques dégâts", "linkUnknownCost"],
  ["Larron, échec : 2 dégts", "linkUnknownCost"],
  ["Larron, échec : 1d6 dégâts", "notWhole"],
  ["Larron, échec : 1 dégât, 2 dégâts", "linkSaidTwice"],
  ["Larron, échec : Poison et À terre", "linkTwoConditions"],
  ["Larron, échec : Poison, hors de combat", "linkTwoConditions"],
  ["Larron, échec : Fièvre (très grave)", "linkUnknownEffect"],
  ["Larron, échec : Fièvre (2 passes, 3 heures)", "twoDurations"],
])("« %s » is refused: %s", (text, code) => {
  expect(orRefusal(() => read(text))).toMatchObject({ code });
});

describe("a copied link", () => {
  vi.stubGlobal("DOMParser", new Window().DOMParser);
  afterAll(() => void vi.unstubAllGlobals());

  const pieces = `Fièvre|garde|Poison|Prone|Soldat|Standard|secret|échec :|contre|et|ou|2 dégâts|-1|3 passes|scène|&amp;|&#93;|<b>|@Test[|🐍| | | `;
  const name = fc
    .array(fc.constantFrom(...pieces.split("|"), ...`,;:.()[]{}"«»“”'&`), { maxLength: 5 })
    .map((parts) => tidy(parts.join("")));
  const often = (min, max) => fc.oneof(fc.constant(0), fc.integer({ min, max }));
  const record = (model) => fc.record(model, { noNullPrototype: true });
  const skill = fc.constantFrom(...SKILLS);
  const [difficulty, change] = [often(-12, 1), often(-20, 20)];
  const madeUp = record({
    name: name.filter(Boolean),
    icon: fc.constantFrom(...CONDITION_ICONS),
    skills: fc.uniqueArray(skill, { maxLength: 3 }),
    ...{ dice: change, menace: change, cover: change },
    ...{ rupture: change, initiative: change, actions: change },
    damage: often(0, 99),
    ends: fc.constantFrom(...ENDINGS),
    count: fc.integer({ min: 1, max: 999 }),
  }).map((each) => ({ ...each, count: isCounted(each.ends) ? each.count : 0 }));
  const opposing = record({ name, trait: fc.constantFrom("", ...RANKS, ...SKILLS), difficulty });
  const ordeals = ({ pack }) =>
    record({
      label: name,
      test: fc.oneof(
        record({ kind: fc.constant("none") }),
        record({ kind: fc.constant("opposed"), sides: fc.tuple(opposing, opposing) }),
        record({
          kind: fc.constant("request"),
          skills: fc.uniqueArray(skill, { minLength: 1, maxLength: 3 }),
          difficulty,
          ...{ simple: fc.boolean(), alone: fc.boolean() },
          ...{ mustRoll: fc.boolean(), secret: fc.boolean() },
        }),
      ),
      cost: record({
        damage: often(0, 999),
        social: fc.boolean(),
        tension: often(0, 999),
        condition: fc.oneof(
          fc.constantFrom(null, ...pack),
          name.filter(Boolean).map((each) => newCondition(each)),
          madeUp,
        ),
      }).map((cost) => ({ ...cost, social: cost.social && cost.damage > 0 })),
    }).filter(({ test, cost }) => test.kind !== "none" || !costsNothing(cost));

  test.each([
    ["French", french],
    ["English", english],
  ])("reads back as the same ordeal, in %s", (_name, user) => {
    const readsBack = fc.property(ordeals(user), (ordeal) => {
      const { subject, ...written } = writeOrdealText(ordeal, user, user.lexicon);
      const page = `Avant ${linkSource({ tag: "Dégâts", ...written })}, après.`;
      const found = [...page.matchAll(linkPattern(["Dégâts"]))].map(linkFound);
      expect(found).toHaveLength(1);
      expect(readOrdealText({ subject, ...found[0] }, user.lexicon)).toEqual(ordeal);
    });
    fc.assert(readsBack, { numRuns: 300 });
  });
});
