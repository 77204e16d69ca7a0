import {
  button,
  expectData,
  expectTold,
  form,
  lastCard,
  openOrdeal,
  posting,
  setTable,
} from "../../support/metal";
import { expect, openSheet, test } from "../../support/table";

const write = (gm, ...lines) =>
  gm.evaluate(
    async (content) =>
      void (await JournalEntry.create({
        name: "Notes",
        ownership: { default: 2 },
        pages: [{ name: "Page", text: { content } }],
      })),
    lines.map((line) => `<p class="line">${line}</p>`).join(""),
  );

test("a player picks a skill, and reads no secret, cost, opponent or fault", async ({ table }) => {
  const gm = await setTable(table);
  await write(
    gm,
    "@Test[Scholar or M&amp;eacute;decin,&nbsp;slight complication]",
    "(@Test[Éclaireur, secret]{Voir le piège})",
    "@Test[Athlète -2, échec : 4 dégâts, Poison]",
    "@Test[Larron contre Garde (Standard)]",
    "@degats[4]{La herse} @État[Poison]",
    "@Test[cuisine] @Test[Athlète, échec : 4 dégts] (@Test[Éclaireurr, secret]{Le piège})",
  );
  const player = await table.join("player2");
  const journal = await openSheet(player, "Notes");
  await expect(journal.locator(".line")).toHaveText([
    "Érudit −1 ou Médecin −1",
    "()",
    "Athlète −2",
    "…",
    "La herse …",
    "cuisine … ()",
  ]);
  expect(await journal.evaluate((sheet) => sheet.innerHTML)).not.toMatch(/piège|Poison|Garde|dég/);
  await expect(journal.locator(".bm-link")).toHaveCount(2);
  await expect(
    await posting(player, () => button(journal, "Médecin −1").click({ modifiers: ["Shift"] })),
  ).toContainText("Médecin · 3 dés");
  await expect((await openSheet(gm, "Notes")).locator(".bm-broken")).toHaveCount(3);
});

test("the GM's click fills in the whole ordeal @both", async ({ table }) => {
  const gm = await setTable(table);
  await write(
    gm,
    "@Test[Athlete or Thief, hard, failure: 2 damage, Prone]{L’éboulis}",
    "@Tension[2, Morsure venimeuse (-1 dé, 6 heures)]",
  );
  const journal = await openSheet(gm, "Notes");
  await button(journal, "L’éboulis").click();
  await posting(gm, () => button(form(gm), "Demander").click());
  for (const text of [/L’éboulis/, /Athlète ou Larron −3/, /échec\s: 2 dégâts, À terre/])
    await expect(lastCard(gm)).toContainText(text);

  await expect(form(gm)).toHaveCount(0);
  await button(journal, "Tension +2, Morsure venimeuse").click();
  await form(gm).getByLabel("Dés", { exact: true }).fill("-2");
  await posting(gm, () => button(form(gm), "Appliquer").click());
  const bite = { name: "Morsure venimeuse", icon: "poisoned", dice: -2, ends: "hours", count: 6 };
  await expectData(gm, "Ragnar", { counters: { tension: 2 }, conditions: [bite] });
});

test("a named opponent is found on the map, and one who is missing is left to pick", async ({
  table,
}) => {
  const gm = await setTable(table);
  await write(gm, "@Test[Larron contre le garde (Standard)]{A}", "@Test[Larron contre Odile]{B}");
  const journal = await openSheet(gm, "Notes");
  await button(journal, "A").click();
  await expect(await posting(gm, () => button(form(gm), "Opposer").click())).toContainText(
    /Ragnar.*Garde 1.*Standard/s,
  );
  await expect(form(gm)).toHaveCount(0);
  await button(journal, "B").click();
  await expectTold(gm, /Personne ne s’appelle «\sOdile/);
  await expect(form(gm).getByLabel("Qui s’oppose")).toHaveValue("");
});

// With no browser the copy fails, and the link is shown to be copied by hand.
test("the form gives its link, with the opponent and a made-up condition", async ({ table }) => {
  const gm = await setTable(table, { scene: false });
  const ordeal = await openOrdeal(gm, "Opposition");
  await ordeal.getByLabel("Qui s’oppose").selectOption({ label: "Garde" });
  await ordeal.getByLabel("Lance avec").first().selectOption("orator");
  await ordeal.getByLabel("Motif").fill("Le péage");
  await ordeal.getByLabel("État", { exact: true }).fill("Honte");
  await ordeal.getByText("Effets et durée").click();
  await ordeal.getByLabel("Dés", { exact: true }).fill("-1");
  await button(ordeal, "Copier le lien").click();
  await expect(gm.getByLabel("Texte", { exact: true })).toHaveValue(
    /^@Test\[Orateur contre Garde \(au choix\), perdant\s: Honte \(−1 dé\)\]\{Le péage\}$/,
  );
});
