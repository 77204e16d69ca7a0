import { OWNERSHIP_LEVELS } from "../../shared/permissions";
import { DialogV2 } from "../apps/dialog";
import type { Document } from "../documents/document";
import { say } from "../i18n";
import { world } from "../world";
import { h, select } from "./dom";

const LEVELS = ["NONE", "LIMITED", "OBSERVER", "OWNER"] as const;

function levelMenu(entry: Document, key: string, text: string): HTMLSelectElement {
  const levels = LEVELS.map((name): [string, string] => [
    String(OWNERSHIP_LEVELS[name]),
    say(`Level.${name}`),
  ]);
  const options: [string, string][] =
    key === "default" ? levels : [["", say("Level.DEFAULT")], ...levels];
  return select(options, String(entry.ownership?.[key] ?? ""), { name: key, "aria-label": text });
}

/** Who may see or own a document and, of an actor, whose character it is. */
export async function configureOwnership(entry: Document): Promise<void> {
  const everyone = levelMenu(entry, "default", say("AllPlayers"));
  const players = world.User.players.map((user) => {
    const level = levelMenu(entry, user.id, user.name);
    const character = h("input", {
      type: "checkbox",
      checked: user.character === entry,
      "aria-label": say("CharacterOf", { name: user.name }),
    });
    character.addEventListener("change", () => {
      if (character.checked) level.value = String(OWNERSHIP_LEVELS.OWNER);
    });
    return { user, level, character };
  });
  const isActor = entry.documentName === "Actor";
  const content = h(
    "div",
    { class: "ownership-grid" },
    h("div", {}, say("AllPlayers"), everyone),
    ...players.map(({ user, level, character }) =>
      h("div", {}, user.name, level, isActor && h("label", {}, character, say("Character"))),
    ),
  );
  const dialog = {
    window: { title: `${say("Ownership")} · ${entry.name}` },
    position: { width: 460 },
    content,
  };
  if (!(await DialogV2.wait({ ...dialog, buttons: [{ action: "ok", label: say("Save") }] })))
    return;

  const levels = [everyone, ...players.map(({ level }) => level)].map(
    ({ name, value }): [string, number | null] =>
      value === "" ? [`-=${name}`, null] : [name, Number(value)],
  );
  await entry.update({ ownership: Object.fromEntries(levels) });
  for (const { user, character } of players)
    if (character.checked !== (user.character === entry))
      await user.update({ character: character.checked ? entry.id : null });
}
