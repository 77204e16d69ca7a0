import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseJson, phraseSchema } from "../../../src/platform/core/json";
import { phrase } from "../../../src/platform/core/refusal";
import { HIDDEN, mostSecret } from "../../../src/platform/secrecy/rules/guise";
import {
  asNamedBefore,
  knowledgeFrom,
  NO_KNOWLEDGE,
  type Standing,
} from "../../../src/platform/secrecy/rules/knowledge";

const sheet = { name: "Morgause", portrait: "face.webp" };
const token = { name: "Le Masque", portrait: "mask.webp" };

type Given = Partial<Standing> & { isHidden?: boolean; isNameless?: boolean };

const known = ({ isHidden = false, isNameless = false, ...given }: Given) =>
  knowledgeFrom({
    viewer: "player",
    sheet,
    guise: { ...token, isHidden, name: isNameless ? null : token.name },
    isPlayed: false,
    hasPublicName: false,
    hasPublicNumbers: false,
    ...given,
  });

const circumstances = fc.record({
  isPlayed: fc.boolean(),
  isHidden: fc.boolean(),
  isNameless: fc.boolean(),
  hasPublicNumbers: fc.boolean(),
});

const always = (check: (given: Given) => void) => fc.assert(fc.property(circumstances, check));

describe("what a viewer may know of an actor", () => {
  test("the GM knows everything", () =>
    always((given) => {
      expect(known({ ...given, viewer: "gm" })).toEqual({
        present: true,
        ...sheet,
        traits: true,
        numbers: true,
      });
    }));

  test("a player knows the GM's actor by its token, and none of its figures", () => {
    expect(known({})).toEqual({ present: true, ...token, traits: false, numbers: false });
  });

  test("nothing is known of a hidden one, even by an observer or with public numbers", () =>
    always((given) => {
      for (const viewer of ["player", "observer"] as const)
        expect(known({ ...given, viewer, isPlayed: false, isHidden: true })).toEqual(NO_KNOWLEDGE);
    }));

  test("a token that keeps its name is seen, but not named", () => {
    expect(known({ isNameless: true })).toMatchObject({
      present: true,
      name: null,
      portrait: token.portrait,
    });
  });

  test("a player never learns the name or the portrait on the GM's sheet", () =>
    always((given) => {
      expect(JSON.stringify(known({ ...given, isPlayed: false }))).not.toMatch(/Morgause|face/);
    }));

  test("public numbers open the figures, but not the name", () => {
    expect(known({ hasPublicNumbers: true, isNameless: true })).toMatchObject({
      name: null,
      traits: true,
      numbers: true,
    });
  });

  test("an observer knows what the sheet tells", () => {
    expect(known({ viewer: "observer", isNameless: true })).toMatchObject({
      ...sheet,
      numbers: true,
    });
  });

  test("another player's character plays in the open, but keeps its counters", () => {
    expect(known({ isPlayed: true, isHidden: true, isNameless: true })).toEqual({
      present: true,
      ...sheet,
      traits: true,
      numbers: false,
    });
  });
});

test("a text keeps the name that players read, and shows no face that goes with another", () => {
  expect(asNamedBefore(known({}), "Le Masque")).toEqual(known({}));
  expect(asNamedBefore(known({}), "Mendiant")).toMatchObject({ name: "Mendiant", portrait: null });
  expect(asNamedBefore(NO_KNOWLEDGE, "Mendiant")).toMatchObject({
    present: true,
    name: "Mendiant",
  });
  expect(asNamedBefore(NO_KNOWLEDGE, "")).toEqual(NO_KNOWLEDGE);
});

test("of several guises, the most secret is hidden, else nameless, else a disguise", () => {
  const [own, mask, nameless] = ["Morgause", "Le Masque", null].map((name) => ({
    ...token,
    name,
    isHidden: false,
  }));
  expect(mostSecret([own, mask, nameless, HIDDEN], "Morgause")).toBe(HIDDEN);
  expect(mostSecret([own, mask, nameless], "Morgause")).toBe(nameless);
  expect(mostSecret([own, mask], "Morgause")).toBe(mask);
  expect(mostSecret([own], "Morgause")).toBe(own);
});

test("a stored phrase keeps an actor's name as a reference, and older ones their text", () => {
  const stored = phrase("gives", { from: { actor: "Actor.a", publicName: "" }, to: "Ragnar" });
  expect(parseJson(phraseSchema, JSON.stringify(stored))).toEqual(stored);
});
