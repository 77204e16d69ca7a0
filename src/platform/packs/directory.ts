/* The compendium tab lists a world's own packs. Only rows are hidden: every pack keeps its permissions and its links. */
import { hooks } from "../foundry/adapter";
import { t } from "../foundry/i18n";
import { defineSetting } from "../foundry/settings";
import { worldRuleset } from "../models/rulesets";
import { watch } from "../ui/redraw";
import { isOtherPack } from "./names";

const TOGGLE = "bm-all-packs";
const UNLISTED = "bm-unlisted";

const listsAll = defineSetting<boolean>("allPacks", false, { scope: "client", hidden: true });

/** The tab and its pop-out, each with the settings that it was last filtered by. */
const directories = new Map<HTMLElement, string>();

const settingsNow = (): string => `${worldRuleset().id} ${listsAll.get()}`;

function addToggle(directory: HTMLElement): void {
  if (directory.querySelector(`.${TOGGLE}`)) return;
  const box = directory.ownerDocument.createElement("input");
  box.type = "checkbox";
  box.addEventListener(
    "change",
    () => void listsAll.set(box.checked).then(() => filter(directory)),
  );
  const label = directory.ownerDocument.createElement("label");
  label.className = TOGGLE;
  label.append(box, t("BM.Packs.all"));
  directory.querySelector(".directory-header")?.append(label);
}

function filter(directory: HTMLElement): void {
  directories.set(directory, settingsNow());
  const box = directory.querySelector<HTMLInputElement>(`.${TOGGLE} input`);
  // With no place for the toggle, nothing could bring a hidden pack back.
  if (!box) return;
  box.checked = listsAll.get();
  const ruleset = worldRuleset().id;
  const isUnlisted = ({ dataset: { pack = "" } }: HTMLElement): boolean =>
    !box.checked && isOtherPack(pack, ruleset);
  const rowsIn = (parent: Element): HTMLElement[] => [
    ...parent.querySelectorAll<HTMLElement>("[data-pack]"),
  ];
  for (const row of rowsIn(directory)) row.classList.toggle(UNLISTED, isUnlisted(row));
  for (const folder of directory.querySelectorAll(".folder")) {
    const rows = rowsIn(folder);
    folder.classList.toggle(UNLISTED, rows.length > 0 && rows.every(isUnlisted));
  }
}

function followSettings(): void {
  for (const [directory, filteredBy] of directories) {
    if (!directory.isConnected) directories.delete(directory);
    else if (filteredBy !== settingsNow()) filter(directory);
  }
}

export function registerPackDirectory(): void {
  hooks().on("renderCompendiumDirectory", (_application: object, directory: HTMLElement) => {
    addToggle(directory);
    filter(directory);
  });
  watch(followSettings);
}
