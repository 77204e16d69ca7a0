import { DEFAULT_LINES } from "../../src/metal/rules/counters";
import { figurantProfile } from "../../src/metal/rules/figurant";
import { fitDice } from "../../src/metal/rules/rolled-test";
import { assembleTest } from "../../src/metal/rules/rolling/assemble";
import { defaultChoices } from "../../src/metal/rules/rolling/order";
import { situationOf } from "../../src/metal/rules/rolling/situation";
import { SKILLS } from "../../src/metal/rules/skills";
import { orRefusal, Refusal } from "../../src/platform/core/refusal";

export const reserves = ({ effort = 10, ...counters } = {}) => ({
  kind: "character",
  effort,
  counters: { fatigue: 0, weakness: 0, tension: 0, ...counters },
  lines: { fatigue: DEFAULT_LINES, weakness: DEFAULT_LINES, tension: DEFAULT_LINES },
});

export const aspect = (id, score, given = {}) => ({
  id,
  name: id,
  score,
  flaw: false,
  blood: 0,
  ...given,
});

/** 4 in every skill, fresh, and in no conflict. */
export const character = (given = {}) => ({
  uuid: "ragnar",
  name: { actor: "ragnar", publicName: "Ragnar" },
  traits: {
    kind: "character",
    skills: Object.fromEntries(SKILLS.map((skill) => [skill, 4])),
    circumstance: { physical: "soldier", social: "courtier" },
  },
  reserves: reserves(),
  aspects: [aspect("strong", 2), aspect("sly", 1), aspect("lame", 3, { flaw: true })],
  powers: [],
  modifiers: [],
  weapons: [],
  godWeapons: [],
  menace: { unarmed: 0, social: 0 },
  preparation: null,
  usual: [],
  isHelpless: false,
  isOut: false,
  conflict: null,
  ...given,
});

/** Valeur 2: it attacks with its speciality's high value, and defends with its standard low one. */
export const figurant = (given = {}) =>
  character({
    uuid: "guard",
    name: { actor: "guard", publicName: "Garde" },
    traits: {
      kind: "figurant",
      pools: figurantProfile({ value: 2 }),
      attack: { rank: "speciality", high: true, risks: 2 },
      defence: { rank: "standard", high: false, risks: 0 },
    },
    reserves: { kind: "figurant", ticked: 0, lines: [5, 5, 5, 5] },
    ...given,
  });

export const power = (given = {}) => ({
  id: "glow",
  name: "Lueur",
  description: "",
  kind: "instant",
  rolled: false,
  skill: "bearer",
  effort: 0,
  dice: 0,
  damage: 0,
  effects: [],
  bought: [],
  uses: 0,
  usesLeft: null,
  active: false,
  activation: "",
  ...given,
});

export const wound = (overrun, given = {}) => ({
  id: "cut",
  overrun,
  social: false,
  bloodless: false,
  cause: "",
  conflict: "",
  at: 0,
  hours: 0,
  heldUntil: null,
  sequel: null,
  ...given,
});

export const assembled = (roller, attempt, choices = {}, helperPools = []) =>
  assembleTest(situationOf(roller, attempt), { ...defaultChoices(), ...choices }, helperPools);

/** A test against 6 that has rolled these faces. */
export function rolled(faces, given = {}) {
  const { test } = assembled(character(), { kind: "test" });
  return fitDice({ ...test, base: faces.length, ...given }, faces);
}

/** The code of the refusal, or null if there is none. */
export function refusalOf(attempt) {
  const result = orRefusal(attempt);
  return result instanceof Refusal ? result.code : null;
}
