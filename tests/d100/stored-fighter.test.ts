import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { humanBody } from "../../src/d100/rules/fighter/templates";
import { readFighters } from "../../src/d100/rules/reading/read-fighters";
import { storedFighter, storedWeapons } from "../../src/d100/rules/reading/stored-fighter";

const fixture = (name) => readFileSync(`tests/d100/fixtures/${name}`, "utf8");
const read = (...lines) => readFighters({ text: lines.join("\n") }).fighters[0];
const HEAD = ["Reaver", "SIZ 13, Action Points 2, Damage Modifier +1d2"];

test.each(["stat-block.txt", "stat-block-fr.txt", "generator.json"])(
  "every total and location of %s is stored as printed, under an id of its own",
  (name) => {
    const fighter = read(fixture(name));
    const { printed, otherSkills, styles, locations } = storedFighter(fighter);
    for (const { id, name, value } of fighter.skills)
      expect(id ? printed.skills[id] : otherSkills.find((skill) => skill.name === name).value).toBe(
        value,
      );
    expect(styles.map((style) => style.printed)).toEqual(fighter.styles.map(({ value }) => value));
    expect(locations.map(({ upTo, natural, printed }) => [upTo, natural, printed])).toEqual(
      fighter.locations.map(({ upTo, armour, hitPoints }) => [upTo, armour, hitPoints]),
    );
    expect(new Set(locations.map(({ id }) => id)).size).toBe(locations.length);
  },
);

test("what is not printed is left to its formula, and the body is a human's", () => {
  expect(storedFighter(read(...HEAD))).toMatchObject({
    characteristics: { siz: 13, str: null },
    printed: { initiative: null, damageModifier: "+1d2", skills: { evade: null } },
    locations: humanBody(),
  });
});

test("notes stay text", () => {
  const { notes } = storedFighter(
    read(...HEAD, "Skills: Evade 30%", "It fears <img src=x> & salt."),
  );
  expect(notes).toBe("<p>It fears &lt;img src=x&gt; &amp; salt.</p>");
});

test("the first weapons fill its hands, and the rest are put away", () => {
  const weapons = storedWeapons(
    read(
      ...HEAD,
      ...["Shield", "Sword", "Dagger"].map((name) => `${name} (Size M, Damage 1d4+1d2)`),
    ),
  );
  expect(weapons.map(({ hand }) => hand)).toEqual(["left", "right", "stowed"]);
});

test("a missile weapon is reloaded as printed, or else as its name suggests", () => {
  const fighter = read(
    ...HEAD,
    "Short Bow (Force L, Damage 1d6+1d2, Load: 2)",
    ...["Arbalète", "Sling", "Javelin"].map((name) => `${name} (Force L, Damage 1d8+1d2)`),
  );
  expect(storedWeapons(fighter).map(({ load }) => load)).toEqual([2, 4, 2, 0]);
  expect(fighter.assumptions.filter(({ code }) => code === "load")).toHaveLength(2);
});

test("a shield wards as many locations as printed", () => {
  const shields = [
    "Scutum (Size H, Damage 1d4, Passive Block 5 loc's)",
    "Shield (Size H, Damage 1d4)",
  ];
  expect(storedWeapons(read(...HEAD, ...shields)).map(({ blocks }) => blocks)).toEqual([5, null]);
});
