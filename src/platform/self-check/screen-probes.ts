/* What the system relies on in Foundry's windows, sidebar and styles. */
import { SystemTracker } from "../combat/tracker";
import { valueAt } from "../core/data";
import { sheetOf, type Doc } from "../foundry/adapter";
import { partialsLoaded } from "../foundry/handlebars";
import { offeredItemTypes, worldRuleset } from "../models/rulesets";
import { toolName, TRACKER_TOOL } from "../ui/scene-controls";
import { isInView, isPoppedOut, popOutTracker, showChat } from "../ui/sidebar";
import { checksOf, expectSame, heard } from "./check";

function sidebarTracker(): SystemTracker {
  if (ui.combat instanceof SystemTracker) return ui.combat;
  throw new Error("a module has replaced the tracker");
}

async function inSheet(shown: Doc, look: (element: HTMLElement) => void): Promise<void> {
  const sheet = sheetOf(shown);
  if (!sheet) throw new Error("there is no sheet");
  try {
    await sheet.render({ force: true });
    look(sheet.element);
  } finally {
    await sheet.close();
  }
}

const firstItemType = (): string | undefined => Object.keys(worldRuleset().items)[0];

export const SCREEN_PROBES = checksOf({
  async partials() {
    await partialsLoaded;
    const ours = Object.keys(Handlebars.partials).filter((name) => name.startsWith("platform."));
    expectSame(
      "count",
      ours.length,
      __PARTIALS__.filter((path) => path.startsWith("platform/")).length,
    );
  },

  async sheets(stage) {
    const { actors } = worldRuleset();
    const types = [
      ...Object.keys(actors).map((type) => ["Actor", type] as const),
      ...offeredItemTypes().map((type) => ["Item", type] as const),
    ];
    for (const [name, type] of types) {
      await inSheet(await stage.create(name, { type }), (sheet) =>
        expectSame(`${type} sheet drawn`, Boolean(sheet.querySelector(".bm-head")), true),
      );
    }
    return types.map(([, type]) => type).join(", ");
  },

  async editor(stage) {
    const system = { notes: "<p>line</p>".repeat(12) };
    await inSheet(await stage.create("Item", { type: firstItemType(), system }), (sheet) => {
      const editor = sheet.querySelector("prose-mirror")?.getBoundingClientRect();
      const last = sheet.querySelector("prose-mirror p:last-of-type")?.getBoundingClientRect();
      if (!editor || !last?.height) throw new Error("the notes are not drawn");
      expectSame("the last line is within the editor", last.bottom <= editor.bottom + 1, true);
    });
  },

  async links(stage) {
    const system = { notes: "<p>@Test[?]</p>" };
    await inSheet(await stage.create("Item", { type: firstItemType(), system }), (sheet) => {
      // A `detail` of 2 makes this a double click, which a link handles by doing nothing.
      const click = new MouseEvent("click", { bubbles: true, cancelable: true, detail: 2 });
      sheet.querySelector("a.bm-link")?.dispatchEvent(click);
      expectSame("the link hears a click", click.defaultPrevented, true);
    });
  },

  async tracker() {
    const { element } = await sidebarTracker().render({ force: true });
    expectSame("tracker drawn", Boolean(element.querySelector(".bm-tracker-head")), true);
  },

  async trackerElsewhere() {
    const renderData = [{ _id: foundry.utils.randomID(), turn: 1 }];
    const options: object = { renderContext: "updateCombat", renderData };
    await sidebarTracker().render(options);
  },

  async trackerModules() {
    const [, , context] = await heard("renderCombatTracker", () => sidebarTracker().render());
    const shown = sidebarTracker().viewed?.turns.length ?? 0;
    const turns = valueAt(context, ["turns"]);
    expectSame("turns given to the hook", Array.isArray(turns) ? turns.length : 0, shown);
    expectSame("Foundry makes thumbnails", "_getCombatantThumbnail" in sidebarTracker(), true);
    return `turns: ${shown}`;
  },

  rowMenu() {
    const labels = sidebarTracker().rowMenuLabels;
    expectSame(
      "entries about initiative",
      labels.filter((label) => /clear|roll/i.test(label)),
      [],
    );
    return labels.join(", ");
  },

  async sidebar() {
    const drawn = [ui.sidebar?.rendered, ui.chat?.rendered, ui.combat?.rendered];
    expectSame("sidebar, chat and tracker say that they are drawn", drawn, [true, true, true]);
    const wasPoppedOut = isPoppedOut("combat");
    await showChat();
    await popOutTracker();
    const inView = [isInView("chat"), isInView("combat")];
    const isDrawn = Boolean(ui.combat?.popout?.element.querySelector(".bm-tracker-head"));
    if (!wasPoppedOut) await ui.combat?.popout?.close();
    expectSame(
      "chat in view, tracker in view, pop-out drawn",
      [...inView, isDrawn],
      [true, true, true],
    );
  },

  gmTools() {
    const tools = ui.controls?.controls.tokens?.tools ?? {};
    expectSame("among the token tools", toolName(TRACKER_TOOL) in tools, true);
  },
});
