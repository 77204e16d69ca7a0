/** For the tests of migrations: what earlier releases stored. */
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";

export const SAVED_WORLDS = new URL("../saved-worlds/", import.meta.url);

export const savedWorld = (file: string) =>
  JSON.parse(readFileSync(new URL(file, SAVED_WORLDS), "utf8"));

/** Braise as format 1 held a god-weapon: an item of its bearer. */
export const BRAISE_AS_ITEM = {
  type: "godWeapon",
  name: "Braise",
  system: {
    ...{ menace: 3, cover: 2, rupture: 2, combatDice: 1, skillDice: 2, skills: ["orator"] },
    aspects: [{ id: "soif", name: "Soif", score: 3, blood: 2 }],
    powers: [
      { id: "glow", name: "Lueur", kind: "instant" },
      { id: "veil", name: "Voile", kind: "maintained", effort: 1, dice: 2 },
      { id: "flame", name: "Flamme", kind: "instant", rolled: true, effort: 2, dice: 1, damage: 3 },
      { id: "hearth", name: "Foyer", kind: "permanent" },
    ],
  },
};

/** Waits until the world holds no god-weapon as an item. A pack's character brings one too. */
export const untilMigrated = (page: Page) =>
  page.waitForFunction(() => {
    const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.contents);
    const actors = [...game.actors, ...tokens.flatMap(({ actor }) => actor ?? [])];
    const items = [...game.items, ...actors.flatMap((actor) => actor.items.contents)];
    return items.every(({ type }) => type !== "godWeapon");
  });
