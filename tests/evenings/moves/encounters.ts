/** A GM who runs a scenario: they write an encounter's link in a journal, and follow it. */
import { Luck } from "../luck";
import type { Seat } from "../seat";
import { forGm, type Act } from "./act";
import { packsOf, rulesetOf } from "./looking";

/** Past this many rows, an evening slows down and meets nothing new. */
const MOST_ROWS = 10;

/** `how` holds a name that picks the member, a slash, and then what the link says of them. */
async function startEncounter(entries, how: string, { window }: Seat): Promise<void> {
  const [name, terms] = how.split("/");
  const { uuid } = new Luck(name).pick(entries.filter(({ type }) => type !== "godWeapon"));
  const [count, ...marks] = terms.split(",");
  const content = `<p>@Encounter[Member ${count} (${uuid}),${marks}]{${name}}</p>`;
  const journal = await window.JournalEntry.create({ name, pages: [{ name, text: { content } }] });
  const { element } = await journal.sheet.render({ force: true });
  const [start] = [...element.querySelectorAll(".bm-link")].slice(-3);
  start.click();
  await new Promise((resolve) => window.setTimeout(resolve, 1000));
  const point = { bubbles: true, button: 0, clientX: 650, clientY: 650 };
  const board = window.document.querySelector(".bm-picking-point #board");
  board?.dispatchEvent(new window.PointerEvent("pointerdown", point));
  await journal.sheet.close();
  await journal.delete();
}

export const ENCOUNTERS: Act[] = [
  {
    name: "start encounter",
    weight: 4,
    subjects: forGm((seat) =>
      (seat.game.combat?.combatants.size ?? 0) < MOST_ROWS
        ? packsOf(seat, "Actor")
            .filter(({ metadata }) => /figurants|opponents|cast/.test(metadata.name))
            .map(({ metadata, index }) => [metadata.name, index.contents])
        : [],
    ),
    invent: (luck, seat) =>
      [
        `${luck.name()}/${luck.pick(["", "×1", "×2"])}`,
        luck.pick(["foe", "hidden", "hidden", "surprised", "ally", "neutral"]),
      ].join(",") +
      luck.pick(["", "; party surprised", rulesetOf(seat) === "metal" ? "; aspect Mud -1" : ""]),
    run: startEncounter,
  },
];
