import type { Locator, Page } from "@playwright/test";
import { MANOEUVRE_IDS, type ManoeuvreId } from "../../src/d100/rules/attack/picks";
import {
  arrange,
  attack,
  d,
  endTurn,
  lastCard,
  press,
  read,
  row,
  startFight,
  statuses,
} from "../support/d100";
import { expect, openTokenSheet, test, tracker } from "../support/table";

test.use({ world: "d100" });

async function undoLast(card: Locator): Promise<void> {
  const undo = card.locator('[data-do="undo"]');
  const id = await undo.getAttribute("data-step");
  await undo.click();
  await expect(card.locator(`[data-step="${id}"]`)).toHaveCount(0);
}

const storedOf = (gm: Page): Promise<unknown[]> =>
  Promise.all(
    ["Ismène", "Pillard 1", "Corvin"].map((name) =>
      read(
        gm,
        name,
        "[actor.toObject().system, Object.fromEntries(actor.items.map((item) => [item.id, item.toObject().system]))]",
      ),
    ),
  );

/** A fighter's conditions by kind, and each location, weapon and armour that has suffered. */
const MARKS = `[
  ...actor.system.conditions.map(({ kind }) => kind),
  ...actor.system.locations.filter(({ damage }) => damage).map(({ id }) => id + " hurt"),
  ...actor.items.filter(({ system }) => system.wear).map(() => "weapon hurt"),
  ...actor.items.filter(({ system }) => system.lost?.chest).map(() => "armour sundered"),
]`;

interface Effect {
  /** A mark that a fighter has, or has not, only thanks to the manoeuvre. */
  gives?: { to: string; mark: string };
  removes?: { from: string; mark: string };
  /** What the card says, or no longer says, only thanks to it. */
  says?: RegExp;
  silences?: RegExp;
}

const onFoe = (mark: string): Effect => ({ gives: { to: "Pillard 1", mark } });
const offUser = (mark: string): Effect => ({ removes: { from: "Ismène", mark } });

/** Null for those that need a parry, a knockback, a second pick or a bow: `tests/d100` plays them there. */
const EFFECTS: Record<ManoeuvreId, Effect | null> = {
  pressAdvantage: { ...onFoe("noAttack"), says: /Ne peut pas attaquer 1 tour/ },
  damageWeapon: onFoe("weapon hurt"),
  trip: onFoe("prone"),
  closeRange: onFoe("close"),
  compelSurrender: onFoe("surrendered"),
  disarm: onFoe("dropped"),
  standFast: null,
  openRange: { says: /reprend ses distances/ },
  overextend: { ...onFoe("noAttack"), says: /Ne peut pas attaquer 1 tour/ },
  withdraw: offUser("engaged"),
  arise: offUser("prone"),
  bypassArmour: { silences: /L’armure amortit/ },
  maximiseDamage: { says: /Dégâts\s:\s10/ },
  circumventParry: null,
  pinWeapon: onFoe("pinned"),
  enhanceParry: null,
  slipFree: offUser("gripped"),
  blind: onFoe("blinded"),
  forceFailure: null,
  selectTarget: { gives: { to: "Corvin", mark: "chest hurt" } },
  accidentalInjury: { says: /Dégâts\s:.*Dégâts\s:/s },
  stunLocation: onFoe("stunned"),
  bleed: onFoe("bleeding"),
  impale: onFoe("impaled"),
  bash: onFoe("pushed"),
  sunder: onFoe("armour sundered"),
  chooseLocation: onFoe("rightLeg hurt"),
  rapidReload: null,
  killSilently: onFoe("silenced"),
  entangle: onFoe("entangled"),
  flurry: { gives: { to: "Ismène", mark: "flurry" } },
  grip: onFoe("gripped"),
  takeWeapon: onFoe("taken"),
};

async function marksOf(gm: Page): Promise<Record<string, string[]>> {
  const marks: Record<string, string[]> = {};
  for (const name of ["Ismène", "Pillard 1", "Corvin"]) marks[name] = await read(gm, name, MARKS);
  return marks;
}

test("each of the 33 manoeuvres is picked, has its own effect, and is undone without a trace", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await startFight(table, gm, "Ismène", "Pillard 1", "Corvin");
  // Every die shows its middle face: the attack succeeds, and no resistance beats it.
  await gm.evaluate("void (CONFIG.Dice.randomUniform = () => 0.5)");
  await attack(gm, "Ismène", "Lance courte", "Pillard 1");
  const card = lastCard(gm);
  const picker = gm.locator(".bm-picker");
  await press(card, "Ne pas se défendre");
  // Set once the attack is rolled, so as not to hamper it.
  await arrange(gm, "Ismène", {
    "system.conditions": [
      { id: "down", kind: "prone" },
      { id: "held", kind: "gripped" },
    ],
  });
  const before = await storedOf(gm);

  await press(card, "Renoncer");
  await press(card, "Appliquer");
  await expect(card).toContainText("Appliqué");
  const plainMarks = {
    Ismène: ["prone", "gripped", "engaged"],
    "Pillard 1": ["engaged", "chest hurt"],
    Corvin: [],
  };
  await expect.poll(() => marksOf(gm)).toEqual(plainMarks);
  const plainText = await card.innerText();
  await undoLast(card);
  await undoLast(card);
  await expect.poll(() => storedOf(gm)).toEqual(before);

  async function expectEffect({ gives, removes, says, silences }: Effect): Promise<void> {
    if (gives) {
      expect(plainMarks[gives.to]).not.toContain(gives.mark);
      await expect.poll(() => read(gm, gives.to, MARKS)).toContain(gives.mark);
    }
    if (removes) {
      expect(plainMarks[removes.from]).toContain(removes.mark);
      await expect.poll(() => read(gm, removes.from, MARKS)).not.toContain(removes.mark);
    }
    if (says) {
      expect(plainText).not.toMatch(says);
      await expect(card).toContainText(says);
    }
    if (silences) {
      expect(plainText).toMatch(silences);
      await expect(card).not.toContainText(silences);
    }
  }

  for (const id of MANOEUVRE_IDS) {
    await test.step(id, async () => {
      await press(card, "Les 33 manœuvres");
      await picker.getByLabel("Passer outre").check();
      await picker.locator(`[data-manoeuvre="${id}"] button`).first().click();
      await expect(picker).toHaveCount(0);
      const ownRoll = card.locator(".bm-pending .bm-primary");
      const rolls = await ownRoll.count();
      if (rolls) await ownRoll.click();
      await press(card, "Appliquer");
      await expect(card).toContainText("Appliqué");
      await expect.poll(() => storedOf(gm)).not.toEqual(before);
      const effect = EFFECTS[id];
      if (effect) await expectEffect(effect);
      else await expect.poll(() => marksOf(gm)).toEqual(plainMarks);
      for (let step = 0; step < 2 + rolls; step++) await undoLast(card);
      await expect.poll(() => storedOf(gm)).toEqual(before);
    });
  }
});

test("a flurry is followed up from its card", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  await read(gm, "Pillard 1", "actor.items.getName('Hache de bataille').delete().then(() => null)");
  await startFight(table, gm, "Ismène", "Pillard 1");
  await table.forceDice([d(100, 30), d(3, 1), d(2, 1), d(20, 10), d(100, 20)]);
  await attack(player, "Ismène", "Mains nues", "Pillard 1");
  await press(lastCard(gm), "Ne pas se défendre");
  await press(lastCard(player), "Enchaîner");
  await press(lastCard(gm), "Appliquer");
  await expect(lastCard(player)).toContainText("Appliqué");
  await press(lastCard(player), "Enchaîner");
  await expect(lastCard(gm).locator("header")).toContainText("Enchaîner");
  await expect(row(gm, "Ismène").locator(".bm-pip.bm-on")).toHaveCount(1);
});

test("a fighter who is tripped and disarmed stands up, is closed in on, and picks up the weapon", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await startFight(table, gm, "Pillard 1", "Pillard 2");
  await table.forceDice([d(100, 99), d(100, 30), d(100, 90), d(100, 90)]);
  await attack(gm, "Pillard 1", "Hache de bataille", "Pillard 2");
  await press(lastCard(gm), /Parade\s:\sHache/);
  await press(lastCard(gm), "Faire trébucher");
  await expect(lastCard(gm)).toContainText("2 sur 2");
  await lastCard(gm).getByText("Désarmer").click();
  await press(lastCard(gm), "Hache de bataille");
  await press(lastCard(gm), "Appliquer");
  await expect.poll(() => statuses(gm, "Pillard 1")).toEqual(["dropped", "prone"]);

  await endTurn(gm, "Pillard 2");
  await endTurn(gm, "Pillard 1");
  await table.forceDice([d(100, 30), d(100, 90)]);
  await press(row(gm, "Pillard 1"), "Se relever");
  await expect.poll(() => statuses(gm, "Pillard 1")).toEqual(["dropped"]);
  await endTurn(gm, "Pillard 2");
  await press(row(gm, "Pillard 2"), "Approcher");
  await press(lastCard(gm), "Laisser faire");
  await expect.poll(() => statuses(gm, "Pillard 2")).toEqual(["close"]);

  await endTurn(gm, "Pillard 1");
  const sheet = await openTokenSheet(gm, "Pillard 1");
  await press(sheet, "Ramasser");
  await expect(lastCard(gm)).toContainText("encore agir 1 fois");
  await endTurn(gm, "Pillard 2");
  await endTurn(gm, "Pillard 1");
  await press(sheet, "Ramasser");
  await expect.poll(() => statuses(gm, "Pillard 1")).toEqual(["close"]);
  // That took his last action point, and a row offers weapons only to one who can act.
  await tracker(gm).locator('[data-do="nextRound"]').click();
  await expect(
    row(gm, "Pillard 1").getByRole("button", { name: "Hache de bataille" }),
  ).toBeVisible();
});
