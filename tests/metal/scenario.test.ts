import { rowsOf } from "../support/encounters";
import { button, dataOf, exalOf, form, posting, setTable } from "../support/metal";

import { expect, openSheet, openTab, test, tracker } from "../support/table";

const WORDS = {
  fr: {
    title: "Le Noyé du grenier",
    start: "Lancer",
    noMap: "Sans carte",
    power: /^Manteau d’averse/,
    cast: ["Prévôt Gaubert", "Villageois", "Muletier", "Guetteur", "Remous", "Pépie"],
    conditions: ["Soif", "Aveuglement", "Entraves", "À terre"],
    stakes: [/Linotte/, /rivière/],
  },
  en: {
    title: "The Drowned Man in the Loft",
    start: "Start",
    noMap: "No map",
    power: /^Cloak of rain/,
    cast: ["Provost Gaubert", "Villager", "Muleteer", "Lookout", "Eddy", "Drouth"],
    conditions: ["Thirst", "Blinded", "Bound", "Prone"],
    stakes: [/Linnet/, /river/],
  },
};

const band = (name, count, marks = "") =>
  Array.from({ length: count }, () => `${name} foes${marks}`);

/** The rows that each encounter sets up, in the order of the pages, and the aspects of its place. */
function encountersOf({ cast: [provost, villager, muleteer, lookout, eddy], stakes }) {
  const party = (marks = "") => [`Ragnar party${marks}`, `Ysolde party${marks}`];
  return [
    { rows: [...party(), `${provost} foes`, ...band(villager, 3)], stake: stakes[0] },
    {
      rows: [
        ...party(" surprised"),
        "Brisque foes",
        ...band(muleteer, 4),
        ...band(lookout, 2, " hidden"),
      ],
    },
    {
      rows: [
        ...party(),
        "Brisque foes",
        ...band(muleteer, 4, " surprised"),
        ...band(lookout, 2, " surprised"),
      ],
    },
    { rows: [...party(), "Orsane foes"], stake: stakes[1] },
    { rows: [...party(), "Orsane foes", ...band(eddy, 3)] },
  ];
}

async function openScenario(gm, lang) {
  const pack = (await openTab(gm, "compendium")).locator(`[data-pack$=".metal-scenario-${lang}"]`);
  await gm.locator("#compendium").getByText("Métal", { exact: true }).click();
  await pack.locator("summary").click();
  await button(pack, WORDS[lang].title).click();
  await openTab(gm, "chat");
  await expect(gm.locator(".journal-entry article")).toHaveCount(6);
  return gm.locator(".journal-entry");
}

async function endConflict(gm) {
  if (!(await gm.evaluate(() => Boolean(game.combat)))) return;
  await tracker(gm).locator("[data-do=endCombat]").click();
  if (await form(gm).isVisible()) await form(gm).locator("[type=submit]").click();
  await expect.poll(() => gm.evaluate(() => game.combats.size)).toBe(0);
}

async function playEncounter(gm, link, onMap, { rows, stake }) {
  await endConflict(gm);
  await link.click();
  if (onMap) {
    await expect(gm.locator("body.bm-picking-point")).toHaveCount(1);
    await gm.locator("#board").click({ position: { x: 300, y: 300 } });
  }
  const unnumbered = async () => (await rowsOf(gm)).map((row) => row.replace(/ \d+/, "")).sort();
  const expected = rows.map((row) => row.replace(/ (party|foes)/, onMap ? "$& token" : "$&"));
  await expect.poll(unnumbered).toEqual(expected.sort());
  await posting(gm, () => tracker(gm).locator("[data-do=start]").click());
  const conflict = await gm.evaluate(() => game.combat.system.toObject());
  expect(conflict).toMatchObject({ mode: stake ? "social" : "physical" });
  expect(conflict.stake).toMatch(stake ?? /^$/);
}

/** Sends the form as the link filled it in, and gives the card. */
async function playOrdeal(gm, link) {
  await link.click();
  const card = await posting(gm, () => form(gm).locator("[type=submit]").click());
  await expect(form(gm)).toHaveCount(0);
  return card;
}

for (const lang of ["fr", "en"] as const) {
  for (const onMap of [false, true]) {
    test(`the scenario is played from its links, in ${lang}, ${onMap ? "on a map" : "with no map"}`, async ({
      table,
    }) => {
      const words = WORDS[lang];
      const gm = await setTable(table, { scene: onMap, lang });

      const journal = await openScenario(gm, lang);
      const encounters = encountersOf(words);
      const suffered = new Set();
      const tags = new Set();

      for (const link of await journal.locator(".bm-link").all()) {
        const tag = await link.getAttribute("data-tag");
        tags.add(tag);
        if (!/Rencontre|Encounter/.test(tag)) {
          const card = await playOrdeal(gm, link);
          if (/ (contre|vs) /.test(await link.getAttribute("data-text")))
            await expect(card).toContainText("Brisque");
          for (const { name } of (await dataOf(gm, "Ragnar")).conditions) suffered.add(name);
        } else if ((await link.textContent()) === (onMap ? words.start : words.noMap)) {
          await playEncounter(gm, link, onMap, encounters.shift());
        }
      }

      expect(encounters).toEqual([]);
      expect(tags.size).toBe(5);
      expect([...suffered]).toEqual(words.conditions);
      const drouth = words.cast.at(-1);
      const named = await gm.evaluate(() => game.actors.map(({ name }) => name));
      expect(named.filter((name) => ["Orsane", drouth].includes(name))).toEqual(["Orsane", drouth]);
      expect(
        await gm.evaluate(
          () => game.combat.turns.find(({ name }) => name === "Orsane").actor.system.isBearer,
        ),
      ).toBe(true);
      if (onMap)
        expect(
          await gm.evaluate(
            () => canvas.tokens.placeables.filter(({ name }) => name === "Orsane").length,
          ),
        ).toBe(1);
      const sheet = await openSheet(gm, "Orsane");
      await posting(gm, () => button(sheet, words.power).click({ modifiers: ["Shift"] }));
      expect(await exalOf(gm)).toMatchObject({ dice: 1 });
      await endConflict(gm);
    });
  }
}
