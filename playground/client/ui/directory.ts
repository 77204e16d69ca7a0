/** The sidebar's lists: actors, items, journals and packs. */
import type { Data } from "../../shared/data";
import type { WorldDocumentName } from "../../shared/protocol";
import { CONFIG } from "../config";
import type { Document } from "../documents/document";
import type { Folder } from "../documents/minor";
import { Hooks } from "../hooks";
import { say } from "../i18n";
import type { Pack } from "../packs";
import { fromUuid } from "../uuid";
import { currentUser, manifest, packs, watch, world, worldCollection } from "../world";
import { button, byId, fill, h, icon, makeDraggable, onDrop } from "./dom";
import { openMenu, type MenuEntry } from "./menu";
import { notifications } from "./notifications";
import { configureOwnership } from "./ownership-dialog";

interface Listed {
  uuid: string;
  name: string;
  img?: string | null;
}

export async function openDocument(uuid: string): Promise<void> {
  const found = await fromUuid(uuid);
  const shown = found?.documentName === "JournalEntryPage" ? found.parent : found;
  await shown?.sheet?.render({ force: true });
}

/** Gives the world's own document for dragged data, importing a pack entry first. */
export async function importToWorld({ uuid }: Data): Promise<Document | undefined> {
  const entry = await fromUuid(String(uuid));
  if (!entry?.pack) return entry ?? undefined;
  const data = worldCollection(entry.documentName)?.fromCompendium(entry);
  return data && (await CONFIG[entry.documentName].documentClass.createDocuments([data]))[0];
}

function chooseFile(target: Document): void {
  const input = h("input", { type: "file", accept: ".json" });
  input.addEventListener("change", () => {
    void input.files?.[0]
      ?.text()
      .then((json) => target.importFromJSON(json))
      .catch(() => notifications.warn(say("ImportFailed")));
  });
  input.click();
}

function worldMenu(entry: Document): MenuEntry[] {
  const forOwners: MenuEntry[] = [
    [say("Export"), () => entry.exportToJSON()],
    [say("Import"), () => chooseFile(entry)],
  ];
  const forGM: MenuEntry[] = [
    [say("Ownership"), () => configureOwnership(entry)],
    [say("Delete"), () => entry.delete()],
  ];
  return [...(entry.isOwner ? forOwners : []), ...(currentUser().isGM ? forGM : [])];
}

function list<T extends Listed>(
  type: string,
  entries: T[],
  menu: (entry: T) => MenuEntry[],
): HTMLElement {
  const rows = entries
    .toSorted((a, b) => a.name.localeCompare(b.name))
    .map((entry) => {
      const { uuid, name, img } = entry;
      const open = button([icon(img), h("span", {}, name)], () => openDocument(uuid), {
        class: "entry-name",
      });
      const row = makeDraggable(h("li", { class: "directory-item", "data-uuid": uuid }, open), {
        type,
        uuid,
      });
      row.addEventListener("contextmenu", (event) => openMenu(event, menu(entry)));
      return row;
    });
  return h("ul", {}, ...rows);
}

/** A player sees only the folders that hold something for them. */
function tree(
  name: WorldDocumentName,
  entries: Document[],
  parent: Folder | null,
  closed: Set<string>,
): HTMLElement[] {
  const folders = world.Folder.filter((folder) => folder.type === name && folder.folder === parent)
    .sort((a, b) => a.name.localeCompare(b.name))
    .map((folder) => {
      const attributes = {
        class: "folder",
        "data-folder-id": folder.id,
        open: !closed.has(folder.id),
      };
      const details = h(
        "details",
        attributes,
        h("summary", {}, folder.name),
        ...tree(name, entries, folder, closed),
      );
      details.addEventListener("toggle", () => closed[details.open ? "delete" : "add"](folder.id));
      return details;
    })
    .filter((details) => currentUser().isGM || details.querySelector(".directory-item"));
  const folderOf = ({ _source }: Document): Folder | null =>
    world.Folder.get(_source.folder as string | null) ?? null;
  return [
    ...folders,
    list(
      name,
      entries.filter((entry) => folderOf(entry) === parent),
      worldMenu,
    ),
  ];
}

function worldSection(id: string, name: "Actor" | "Item" | "JournalEntry"): HTMLElement {
  const entries: { filter(test: (entry: Document) => boolean): Document[] } = world[name];
  const attributes = { class: "create-entry", "aria-label": say(`Create${name}`) };
  const create =
    currentUser().isGM && button("+", () => CONFIG[name].documentClass.createDialog(), attributes);
  const body = h("div");
  const section = h(
    "section",
    { id, class: "sidebar-tab" },
    h("header", {}, h("h2", {}, say(`Tab.${id}`)), h("div", { class: "header-actions" }, create)),
    body,
  );
  onDrop(section, (data) => currentUser().isGM && data.type === name && importToWorld(data));
  const visible = (): Document[] => entries.filter((entry) => entry.visible);
  let shown = "";
  const closed = new Set<string>();
  watch([name, "Folder"], () => {
    // Most updates change nothing that the list shows.
    const now = JSON.stringify(
      [...visible(), ...world.Folder].map(({ id, name, img, _source }) => [
        id,
        name,
        img,
        _source.folder,
      ]),
    );
    if (now === shown) return;
    shown = now;
    fill(body, ...tree(name, visible(), null, closed));
    Hooks.callAll(`render${name}Directory`, { element: section }, section);
  });
  return section;
}

function packSection(pack: Pack): HTMLElement {
  const menu = (entry: Data): MenuEntry[] =>
    currentUser().isGM ? [[say("ImportEntry"), () => importToWorld(entry)]] : [];
  const summary = h("summary", {}, pack.title);
  const details = h("details", { "data-pack": pack.collection }, summary);
  const draw = (): void =>
    fill(details, summary, details.open && list(pack.documentName, pack.index.contents, menu));
  details.addEventListener("toggle", draw);
  if (pack.metadata.packageType !== "world") return details;
  watch(["pack"], draw);
  if (!currentUser().isGM) return details;
  const toggleLock = (): Promise<void> => pack.configure({ locked: !pack.locked });
  summary.addEventListener("contextmenu", (event) =>
    openMenu(event, [[say(pack.locked ? "Unlock" : "Lock"), toggleLock]]),
  );
  onDrop(details, async ({ type, uuid }) => {
    const entry = type === pack.documentName && !pack.locked && (await fromUuid(String(uuid)));
    if (entry) await pack.documentClass.create(entry.toCompendium(), { pack: pack.collection });
  });
  return details;
}

export function drawDirectory(): void {
  const folderOf = (pack: Pack): string | undefined =>
    pack.metadata.packageType === "world"
      ? say("WorldPacks")
      : manifest.packFolders?.find((folder) => folder.packs.includes(pack.metadata.name))?.name;
  const shown = packs.filter((pack) => pack.visible);
  const packList = [...new Set(shown.map(folderOf))].map((folder) =>
    h(
      "details",
      { class: "folder" },
      h("summary", {}, folder ?? ""),
      ...shown.filter((pack) => folderOf(pack) === folder).map(packSection),
    ),
  );
  const compendium = h(
    "section",
    { id: "compendium", class: "sidebar-tab" },
    h("header", { class: "directory-header" }, h("h2", {}, say("Tab.compendium"))),
    ...packList,
  );
  fill(
    byId("directory"),
    worldSection("actors", "Actor"),
    worldSection("items", "Item"),
    worldSection("journal", "JournalEntry"),
    compendium,
  );
  Hooks.callAll("renderCompendiumDirectory", { element: compendium }, compendium);
}
