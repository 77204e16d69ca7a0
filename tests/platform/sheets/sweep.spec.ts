/* Changes every field that the sheets and their forms draw, and reads each back after a reload. No field is listed here. */
import { readFileSync } from "node:fs";
import { expect, test } from "../../support/table";
import { installSweep } from "./sweep";

const { documentTypes } = JSON.parse(readFileSync("system.json", "utf8"));

/** The god-weapon of format 1 was an item. It is migrated, and has no sheet. */
const ITEM_TYPES = Object.keys(documentTypes.Item).filter((type) => type !== "godWeapon");
const isD100 = (type: string) => /^(fighter|d100)/.test(type);

/** Every type that `system.json` declares belongs to one of them. `fewest` is a little under today's counts. */
const RULESETS = {
  metal: { owns: (type) => !isD100(type), fewest: { fields: 150, forms: 16, saved: 4 } },
  d100: { owns: isD100, fewest: { fields: 120, forms: 2, saved: 0 } },
};

/** Creates an actor and an item of each type. A power goes to a god-weapon, and any other item to the first actor. */
const createDocuments = (page, actorTypes, itemTypes) =>
  page.evaluate(
    async ([actorTypes, itemTypes]) => {
      const actors = await Actor.createDocuments(actorTypes.map((type) => ({ type, name: type })));
      const items = [];
      for (const type of itemTypes) {
        const parent = actors.find((actor) => (actor.type === "godWeapon") === (type === "power"));
        items.push(await Item.create({ type, name: type }, { parent }));
      }
      return [...items, ...actors].map(({ uuid }) => uuid);
    },
    [actorTypes, itemTypes],
  );

const isActor = (uuid: string) => !uuid.includes("Item");

/** An actor's sheet has other fields for editing than for play. */
const modesOf = (uuid: string) => (isActor(uuid) ? [true, false] : [true]);

const closeWindows = (page) =>
  page.evaluate(async () => {
    const ours = [...foundry.applications.instances.values()].filter(({ element }) =>
      element?.matches(".application.bm:not(#combat-popout)"),
    );
    await Promise.all(ours.map((window) => window.close({ animate: false })));
  });

/** Gives what each field was set to. It goes on until no change has brought out a new field. */
async function sweepSheet(table, page, uuid) {
  const entered = {};
  await page.evaluate(async (uuid) => sweep.addRows(await sweep.open(uuid, true)), uuid);
  for (const editing of modesOf(uuid)) {
    let changed;
    do {
      await table.settle();
      changed = await page.evaluate(
        async ([uuid, editing]) => {
          const changed = await sweep.changeNew(await sweep.open(uuid, editing), uuid);
          // An open sheet would be drawn again after each of these writes.
          await fromUuidSync(uuid).sheet.close({ animate: false });
          return changed;
        },
        [uuid, editing],
      );
      Object.assign(entered, changed);
    } while (Object.keys(changed).length > 0);
  }
  expect(Object.keys(entered).length, `the fields of ${uuid}`).toBeGreaterThan(0);
  return entered;
}

async function readBack(page, uuids, keys) {
  const sheets = uuids.flatMap((uuid) => modesOf(uuid).map((editing) => [uuid, editing]));
  return page.evaluate(
    async ([sheets, keys]) => {
      const shown = {};
      for (const [uuid, editing] of sheets)
        Object.assign(shown, sweep.read(await sweep.open(uuid, editing), uuid));
      return Object.fromEntries(keys.map((key) => [key, shown[key] ?? sweep.stored(key)]));
    },
    [sheets, keys],
  );
}

/** The controls that open a form are named so. */
const OPENER = /^(\w+\.)?(open\w+|choose\w+|lines|request|states|test)$/;

/** Shows a place, which is a sheet, a menu of the settings, or else the tracker. Gives the names of its buttons. */
const visit = (page, place) =>
  page.evaluate(async ({ uuid, editing, menu }) => {
    if (menu) await new (game.settings.menus.get(menu).type)().render(true);
    if (uuid) await sweep.open(uuid, editing);
    return [...document.querySelectorAll(".application button[data-do]")].map(
      ({ dataset }) => dataset.do,
    );
  }, place);

/** Each menu of the settings, and one place for each control that opens a form. The self-check has no field. */
async function findOpeners(page, actors) {
  const keys = await page.evaluate(() => [...game.settings.menus.keys()]);
  const menus = keys
    .filter((key) => !key.endsWith(".selfCheck"))
    .map((menu) => ({ menu, path: [] }));
  const sheets = actors.flatMap((uuid) => modesOf(uuid).map((editing) => ({ uuid, editing })));
  const buttons = new Map();
  for (const place of [{}, ...sheets, ...menus]) {
    for (const control of await visit(page, place))
      if (OPENER.test(control) && !buttons.has(control))
        buttons.set(control, { ...place, path: [control] });
    await closeWindows(page);
  }
  return [...menus, ...buttons.values()];
}

/** Presses the buttons of the opener's `path`. Gives the form that opens, or null for any other window. */
async function openForm(table, page, opener) {
  await closeWindows(page);
  await visit(page, opener);
  if (opener.menu) await table.settle();
  for (const control of opener.path) {
    await page.locator(`.application button[data-do="${control}"]`).first().dispatchEvent("click");
    await table.settle();
  }
  const form = page.locator("form.application.bm:not(.bm-sheet)");
  return (await form.count()) > 0 ? form.last() : null;
}

/** A form may refuse for a reason of the game, such as a lack of experience, but never for one of these. */
const inputFaults = (page) =>
  page.evaluate(() =>
    ["badInput", "textTooLong", "notWhole", "unknownChoice", "wrongKind", "unexpected"].map(
      (code) =>
        game.i18n
          .localize(`BM.Error.${code}`)
          .split(/\{\w+\}/)
          .reduce((longest, part) => (part.length > longest.length ? part : longest)),
    ),
  );

/** Changes and submits each form. One whose button says Save is to be read back: the others act once, and keep nothing. */
async function sweepForms(table, page, actors) {
  const save = await page.evaluate(() => game.i18n.localize("BM.Tool.save"));
  const swept = [];
  const openers = await findOpeners(page, actors);
  for (const opener of openers) {
    const form = await openForm(table, page, opener);
    if (!form) continue;
    // A form may open another, which joins the list.
    for (const control of await visit(page, {}))
      if (OPENER.test(control) && !openers.some(({ path }) => path.includes(control)))
        openers.push({ ...opener, path: [...opener.path, control] });
    const entered = await form.evaluate((element) => sweep.changeNew(element, "form"));
    // A list of actors is sent by choosing one.
    const isPicker = (await form.locator("[type=submit]").count()) === 0;
    const submit = form.locator(isPicker ? ".window-content button" : "[type=submit]").first();
    swept.push({ opener, entered, isSaved: (await submit.textContent()) === save });
    await submit.dispatchEvent("click");
    await table.settle();
  }
  return swept;
}

async function reload(table, page) {
  await table.settle();
  await table.reload(page);
  await page.evaluate(installSweep);
}

const takeWarnings = (page) => page.evaluate(() => warnings.splice(0));

for (const [world, { owns, fewest }] of Object.entries(RULESETS)) {
  test.describe(world, () => {
    test.use({ world });

    for (const lang of ["fr", "en"]) {
      test(`every field of every sheet and form is stored, in ${lang}`, async ({ table }) => {
        test.slow();
        const gm = await table.join("gm", { lang });
        await gm.evaluate(installSweep);
        const actorTypes = Object.keys(documentTypes.Actor).filter(owns);
        const uuids = await createDocuments(gm, actorTypes, ITEM_TYPES.filter(owns));

        const entered = {};
        for (const uuid of uuids) Object.assign(entered, await sweepSheet(table, gm, uuid));
        expect(await takeWarnings(gm)).toEqual([]);
        expect(Object.keys(entered).length).toBeGreaterThan(fewest.fields);
        await reload(table, gm);
        expect(await readBack(gm, uuids, Object.keys(entered))).toEqual(entered);
        await closeWindows(gm);

        // The seed's own character comes first, as it has gear and allies to fill a form with.
        const hero = await gm.evaluate(
          () => game.actors.find(({ hasPlayerOwner }) => hasPlayerOwner).uuid,
        );
        const forms = await sweepForms(table, gm, [hero, ...uuids.filter(isActor)]);
        const faults = await inputFaults(gm);
        const warned = await takeWarnings(gm);
        expect(warned.filter((text) => faults.some((fault) => text.includes(fault)))).toEqual([]);
        expect(forms.length).toBeGreaterThan(fewest.forms);

        const saved = forms.filter(({ isSaved }) => isSaved);
        expect(saved.length).toBeGreaterThanOrEqual(fewest.saved);
        if (saved.length > 0) await reload(table, gm);
        for (const { opener, entered } of saved) {
          const form = await openForm(table, gm, opener);
          expect(await form.evaluate((element) => sweep.read(element, "form"))).toEqual(entered);
        }
      });
    }
  });
}
