import { expect, test } from "vitest";
import { clashOf, deathOf, FIGHT_END } from "../../../src/platform/chronicle/rules/deeds";
import { paragraphsOf } from "../../../src/platform/chronicle/rules/paragraphs";
import { readLanguage } from "../../../tools/languages";

const texts = readLanguage("en");
const voice = {
  say: ({ key, data = {} }) =>
    texts[key].replace(/\{(\w+)\}/g, (_, field) => data[field].publicName ?? data[field]),
  list: (names) => names.map(({ publicName }) => publicName).join(" & "),
};
const [ann, bob, cy] = ["Ann", "Bob", "Cy"].map((name) => ({ actor: name, publicName: name }));
const deed = (topic, key, data?) => ({ topic, phrase: { key: `BM.Chronicle.${key}`, data } });
const START = deed("fightStart", "Start.physical");
const hit = (attacker, name) => deed("wound", "Dealt.hit", { attacker, name });
const gift = (from, to) => deed("loot", "getsOne", { from, to, what: "Rope" });

test("a fight is one paragraph, which names its fighters once and counts its blows", () => {
  const blows = [ann, cy, ann].flatMap((attacker) => [clashOf(attacker, bob), hit(attacker, bob)]);
  expect(paragraphsOf([START, ...blows, FIGHT_END, FIGHT_END, hit(bob, cy)], voice)).toEqual([
    "A fight breaks out. Ann & Bob & Cy clash. Ann hits Bob, 2 times. Cy hits Bob. Then calm returns.",
    "Bob hits Cy.",
  ]);
});

test("a death is told once, and deaths in a row together", () => {
  const deeds = [deathOf(ann), deathOf(bob), deathOf(ann)];
  expect(paragraphsOf(deeds, voice)).toEqual(["Ann & Bob die."]);
});

test("a blow that repeats is counted for its own victim alone", () => {
  const blow = (name) => ({ ...hit(ann, name), together: "BM.Chronicle.Dealt.hit" });
  expect(paragraphsOf([bob, bob, cy].map(blow), voice)).toEqual([
    "Ann hits Bob, 2 times. Ann hits Cy.",
  ]);
  expect(paragraphsOf([bob, cy, bob].map(blow), voice)).toEqual([
    "Ann hits Bob & Cy. Ann hits Bob.",
  ]);
});

test("what goes back and forth is told in its order", () => {
  const [told] = paragraphsOf([gift(ann, bob), gift(bob, ann), gift(ann, bob)], voice);
  expect(told.match(/\w+ gets/g)).toEqual(["Bob gets", "Ann gets", "Bob gets"]);
});
