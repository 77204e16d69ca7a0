/* Changes every field that the sheets and their forms draw, and reads each back after a reload. No field is listed here. */
import { readFileSync } from "node:fs";
import { expect, test, tracker } from "../../support/table";
import { formsIn, namesOf } from "./forms-in-source";
import { installSweep } from "./sweep";

const { documentTypes } = JSON.parse(readFileSync("system.json", "utf8"));

/** The god-weapon of format 1 was an item. It is migrated, and has no sheet. */
const ITEM_TYPES = Object.keys(documentTypes.Item).filter((type) => type !== "godWeapon");
const isD100 = (type: string) => /^(fighter|d100)/.test(type);

/**
 * Every type that `system.json` declares belongs to one of them. `fewest` is a little under today's counts.
 * Each must open all the windows and forms of its `folders` of the source, but those that have `nothingToSweep`.
 */
const RULESETS = {
  metal: {
    owns: (type) => !isD100(type),
    fewest: { fields: 150, saved: 4 },
    folders: ["platform", "metal"],
    nothingToSweep: [
      "DemoPrompt",
      "ExalBanner",
      "GmScreen",
      "SelfCheckWindow",
      // These three ask only for a yes.
      "metal/god-weapons/powers/controls.ts",
      "platform/cards/undo.ts",
      "platform/combat/ending.ts",
      // Only d100 opens it, and sweeps it.
      "platform/targeting/actors-form.ts",
      // It shows a line to copy, and reads nothing back.
      "platform/ui/clipboard.ts",
    ],
  },
  d100: {
    owns: isD100,
    fewest: { fields: 120, saved: 0 },
    folders: ["d100"],
    nothingToSweep: ["ManoeuvrePicker"],
  },
};

/** Creates an actor and an item of each type. A power goes to a god-weapon, and any other item to the first actor, who bears it. */
const createDocuments = (page, actorTypes, itemTypes) =>
  page.evaluate(
    async ([actorTypes, itemTypes]) => {
      const actors = await Actor.createDocuments(actorTypes.map((type) => ({ type, name: type })));
      const items = [];
      for (const type of itemTypes) {
        const parent = actors.find((actor) => (actor.type === "godWeapon") === (type === "power"));
        items.push(await Item.create({ type, name: type }, { parent }));
      }
      const [bearer] = actors;
      const weapon = actors.find(({ type }) => type === "godWeapon");
      if (weapon) {
        await weapon.update({ "system.bearers": [{ id: "first", actor: bearer.uuid }] });
        await bearer.update({ "system.bonds": [{ id: weapon.id }] });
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
      element?.matches(".application.bm:not(#combat-popout), .journal-entry"),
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
const OPENER =
  /^(\w+\.)?(open\w+|choose\w+|lines|request|states|test|declare|attack|bandStrike|power|respond)$/;

/** Shows a place, which is a sheet, a menu of the settings, or else the chat and the tracker. */
const visit = (page, place) =>
  page.evaluate(async ({ uuid, editing, menu }) => {
    if (menu) await new (game.settings.menus.get(menu).type)().render(true);
    if (uuid) await sweep.open(uuid, editing);
  }, place);

/** The name and the selector of each button on the page that opens a form, the GM's token tools included. */
const openersOn = (page) =>
  page.evaluate((opener) => {
    const buttons = [...document.querySelectorAll("button[data-do]:enabled")]
      .filter(({ dataset }) => opener.test(dataset.do))
      .map((button) => {
        const { do: control, act } = button.dataset;
        const name = control.replace(".", "-");
        const selector = `button[data-do="${control}"]:enabled`;
        if (!act) return { name, selector };
        // In d100, the fields depend on the action and on its weapon.
        const item = button.closest("[data-item]")?.dataset.item;
        const row = item ? `[data-item="${item}"] ` : "";
        return { name: [name, act, item].join(), selector: `${row}${selector}[data-act=${act}]` };
      });
    const prefix = `${game.system.id}-`;
    const tools = [
      ...document.querySelectorAll(`[data-tool^=${prefix}]:not([data-tool$=Tracker])`),
    ].map(({ dataset: { tool } }) => ({
      name: tool.slice(prefix.length),
      selector: `[data-tool=${tool}]`,
    }));
    return [...tools, ...buttons];
  }, OPENER);

/** Adds to `openers` the buttons on the page that it lacks, with the way that has led to them. */
async function noteOpeners(page, openers, way = { path: [] }) {
  for (const { name, selector } of await openersOn(page))
    if (!openers.some((known) => known.name === name))
      openers.push({ ...way, name, path: [...way.path, selector] });
}

/** Each menu of the settings, and one place for each button that opens a form. The self-check has no field. */
async function findOpeners(page, actors) {
  const keys = await page.evaluate(() => [...game.settings.menus.keys()]);
  const openers = keys
    .filter((key) => !key.endsWith(".selfCheck"))
    .map((menu) => ({ menu, path: [] }));
  const sheets = actors.flatMap((uuid) => modesOf(uuid).map((editing) => ({ uuid, editing })));
  for (const place of [{}, ...sheets]) {
    await visit(page, place);
    await noteOpeners(page, openers, { ...place, path: [] });
    await closeWindows(page);
  }
  return openers;
}

const isTool = (selector = "") => selector.startsWith("[data-tool");

const WINDOWS = ".application.bm:not(.bm-sheet, #combat-popout)";

/** The window in front, unless it is a sheet or the tracker. Null if there is none. */
async function frontForm(page) {
  const ids = await page.locator(WINDOWS).evaluateAll((windows) => windows.map(({ id }) => id));
  return ids.length > 0 ? page.locator(`[id="${ids.at(-1)}"]`) : null;
}

/** Presses the buttons of the opener's `path`, if they are still on offer. Gives the form that opens. */
async function openForm(table, page, opener) {
  await closeWindows(page);
  await visit(page, opener);
  if (opener.menu) await table.settle();
  for (const selector of opener.path) {
    const buttons = page.locator(selector);
    if ((await buttons.count()) === 0) return null;
    await buttons.last().dispatchEvent("click");
    // A tool may have to fetch its window first.
    if (isTool(selector)) await page.locator(WINDOWS).waitFor();
    await table.settle();
  }
  return frontForm(page);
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

const hasFields = ({ entered }) => Object.keys(entered).length > 0;

const readForm = (form) => form.evaluate((element) => sweep.read(element, "form"));

/** Changes a form's fields, and sends it. One with nothing to send, such as the forecast, must keep them when it is drawn again. */
async function sweepForm(table, form) {
  const { origin, id, title, entered } = await form.evaluate((element) => ({
    origin: sweep.originOf(element),
    id: element.id,
    title: element.querySelector(".window-title").textContent,
    entered: sweep.changeNew(element, "form"),
  }));
  const swept = { names: namesOf(origin), id, title, entered };
  // A list of actors is sent by choosing one.
  const sender =
    origin.className === "ActorPicker" ? ".window-content button" : "[type=submit], [data-creates]";
  const submit = form.locator(sender).first();
  if ((await submit.count()) === 0) {
    await table.settle();
    await form.evaluate(
      async ({ id }) => void (await foundry.applications.instances.get(id).render()),
    );
    expect(await readForm(form), origin.className).toMatchObject(entered);
    return swept;
  }
  // The import reads its text after a pause.
  if (await submit.getAttribute("data-creates")) await expect(submit).toBeEnabled();
  await form.evaluate((element) => sweep.keepOneChoice(element));
  const label = await submit.textContent();
  await submit.dispatchEvent("click");
  await table.settle();
  return { ...swept, label };
}

/** Sweeps the forms of `openers` from `start` on. A button that a form or its card brings joins the list. */
async function sweepForms(table, page, openers, start = 0) {
  const swept = [];
  for (let at = start; at < openers.length; at++) {
    const opener = openers[at];
    let form = await openForm(table, page, opener);
    if (form) await noteOpeners(page, openers, opener);
    // Choosing a target may lead to a second form.
    while (form) {
      const done = await sweepForm(table, form);
      swept.push({ ...done, opener, warned: await takeWarnings(page) });
      form = done.names.includes("ActorPicker") ? await frontForm(page) : null;
      if ((await form?.getAttribute("id")) === done.id) break;
    }
    await closeWindows(page);
    await noteOpeners(page, openers);
  }
  return swept;
}

/** Sets up a fight between all the tokens, and sweeps the form that saves it as an encounter. */
async function setUpFight(table, page) {
  await page.evaluate(async () => {
    const scene = game.scenes.active;
    // Enough bands for one to have a choice of which to join.
    for (const actor of game.actors.filter(({ type }) => type === "figurant")) {
      const token = await actor.getTokenDocument({ actorLink: false }, { parent: scene });
      await scene.createEmbeddedDocuments("Token", [token.toObject(), token.toObject()]);
    }
    const combat = game.combat ?? (await Combat.create({ scene: scene.id, active: true }));
    const rows = scene.tokens
      .filter(({ inCombat }) => !inCombat)
      .map(({ id, actorId }) => ({ tokenId: id, sceneId: scene.id, actorId }));
    await combat.createEmbeddedDocuments("Combatant", rows);
  });
  await table.settle();
  const opener = { path: ["button[data-do=openSaveEncounter]"] };
  const swept = await sweepForm(table, await openForm(table, page, opener));
  await closeWindows(page);
  return { ...swept, opener, warned: await takeWarnings(page) };
}

/** Starts the fight, and gives the turn to a token that is not linked, as a band's are. */
async function startFight(table, page) {
  await tracker(page).locator("[data-do=start]").click();
  await table.settle();
  await page.evaluate(async () => {
    const turn = game.combat.turns.findIndex(({ token }) => token?.actorLink === false);
    await game.combat.update({ turn });
  });
  await table.settle();
}

async function reload(table, page) {
  await table.settle();
  await table.reload(page);
  await page.evaluate(installSweep);
}

const takeWarnings = (page) => page.evaluate(() => warnings.splice(0));

for (const [world, { owns, fewest, folders, nothingToSweep }] of Object.entries(RULESETS)) {
  test.describe(world, () => {
    test.use({ world });

    for (const lang of ["fr", "en"]) {
      test(`every field of every sheet and form is stored, in ${lang}`, async ({ table }) => {
        test.setTimeout(300_000);
        const gm = await table.join("gm", { lang });
        await gm.evaluate(installSweep);
        const actorTypes = Object.keys(documentTypes.Actor).filter(owns);
        const uuids = await createDocuments(gm, actorTypes, ITEM_TYPES.filter(owns));

        const entered = {};
        for (const uuid of uuids) Object.assign(entered, await sweepSheet(table, gm, uuid));
        expect(await takeWarnings(gm)).toEqual([]);
        expect(Object.keys(entered).length).toBeGreaterThan(fewest.fields);
        expect(Object.values(entered), "rich text").toContainEqual(expect.stringMatching(/^<p>/));
        await reload(table, gm);
        expect(await readBack(gm, uuids, Object.keys(entered))).toEqual(entered);
        await closeWindows(gm);

        // The seed's own character comes first, as it has gear and allies to fill a form with.
        const hero = await gm.evaluate(
          () => game.actors.find(({ hasPlayerOwner }) => hasPlayerOwner).uuid,
        );
        const openers = await findOpeners(gm, [hero, ...uuids.filter(isActor)]);
        const forms = await sweepForms(table, gm, openers);

        // A fight brings other buttons, and gives fields to a tool that had none.
        forms.push(await setUpFight(table, gm));
        await startFight(table, gm);
        const again = forms.filter((form) => !hasFields(form) && isTool(form.opener.path[0]));
        const done = openers.length;
        openers.push(...again.map(({ opener }) => opener));
        await noteOpeners(gm, openers);
        forms.push(...(await sweepForms(table, gm, openers, done)));

        const reached = forms.filter(hasFields).flatMap(({ names }) => names);
        const missed = folders.flatMap(formsIn).filter((name) => !reached.includes(name));
        const advice = "The sweep has changed no field of these. See The sweep, in docs/testing.md";
        expect(missed.map((name) => name.split(":")[0]).sort(), advice).toEqual(
          nothingToSweep.toSorted(),
        );
        const faults = await inputFaults(gm);
        const warned = [...forms.flatMap((form) => form.warned), ...(await takeWarnings(gm))];
        expect(warned.filter((text) => faults.some((fault) => text.includes(fault)))).toEqual([]);

        const save = await gm.evaluate(() => game.i18n.localize("BM.Tool.save"));
        // A form that two buttons open holds what was saved last.
        const saves = forms.filter(({ label }) => label === save);
        const saved = [...new Map(saves.map((form) => [form.title, form])).values()];
        expect(saved.length).toBeGreaterThanOrEqual(fewest.saved);
        if (saved.length > 0) await reload(table, gm);
        for (const { opener, entered } of saved)
          expect(await readForm(await openForm(table, gm, opener))).toEqual(entered);

        // A form that acts keeps nothing, but what it made holds the words that were typed.
        const stored = JSON.stringify(table.snapshot());
        const typed = forms
          .filter((form) => form.warned.length === 0)
          .flatMap(({ entered }) => Object.entries(entered))
          .filter(([, value]) => String(value).includes("Essai"));
        expect(typed.length).toBeGreaterThan(0);
        // A journal's page holds them as HTML.
        const asHtml = (text) =>
          text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
        const asLink = (text) => asHtml(text.replaceAll("<", "&#60;"));
        const isStored = (text) =>
          [text, asHtml(text), asLink(text)].some((each) => stored.includes(each));
        expect(typed.filter(([, text]) => !isStored(text))).toEqual([]);
      });
    }
  });
}
