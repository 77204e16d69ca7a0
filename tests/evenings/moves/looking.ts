/** Foundry's gestures that lead to the system's: opening a window, targeting, a key, a macro, a token's HUD. */
import { labelled, named, type Act } from "./act";
import { drop, inventDestination, Transfer } from "./drops";
import type { Seat } from "../seat";

const ownTokens = (seat: Seat) => named(seat.tokens.filter(({ actor }) => actor?.isOwner));

export const rulesetOf = ({ game }: Seat): string => game.settings.get(game.system.id, "ruleset");

export const packsOf = (seat: Seat, type: string) =>
  seat.game.packs.filter(
    ({ documentName, metadata: { name } }) =>
      documentName === type &&
      name.startsWith(rulesetOf(seat)) &&
      name.endsWith(seat.game.i18n.lang),
  );

const entriesOf = (seat: Seat, type: string) =>
  seat.isGM ? packsOf(seat, type).flatMap(({ index }) => index.contents) : [];

function dropFromList(type: string) {
  return ({ uuid }, destination: string, seat: Seat): Promise<boolean> => {
    const transfer = new Transfer();
    transfer.setData("text/plain", JSON.stringify({ type, uuid }));
    return drop(seat, transfer, destination);
  };
}

export const LOOKING: Act[] = [
  {
    name: "open sheet",
    runsClock: true,
    weight: 14,
    subjects: (seat) => labelled(seat.actors),
    run: (actor, _value, seat) => seat.openSheet(actor),
  },
  {
    name: "open journal",
    runsClock: true,
    weight: 0.5,
    subjects: ({ game }) => named(game.journal.filter(({ visible }) => visible)),
    run: (journal, _value, seat) => seat.openSheet(journal),
  },
  {
    name: "target",
    weight: 5,
    subjects: (seat) => named(seat.tokens),
    invent: (luck) => luck.pick(["alone", "alone", "too"]),
    run: (token, how) => token.setTarget(!token.isTargeted, { releaseOthers: how === "alone" }),
  },
  {
    name: "select",
    weight: 2,
    subjects: ownTokens,
    run: (token) => (token.controlled ? token.release() : token.control()),
  },
  {
    name: "tool",
    runsClock: true,
    isVaried: true,
    weight: 0.3,
    subjects: (seat) =>
      seat
        .all(
          "#scene-controls [data-tool^=bloodlust], #directory .header-actions [class^=bloodlust]",
        )
        .map((button) => [button.dataset.tool ?? button.className, button]),
    run: (button, _value, { page }) => page.user.click(button),
  },
  {
    name: "settings menu",
    isVaried: true,
    weight: 0.3,
    subjects: ({ game, isGM }) =>
      [...game.settings.menus].filter(([, menu]) => isGM || !menu.restricted),
    run: (menu) => new menu.type().render({ force: true }),
  },
  {
    name: "key",
    runsClock: true,
    subjects: ({ game }) => [...game.keybindings.actions],
    run: ({ editable: [{ key, modifiers = [] }] }, _value, { page, window }) => {
      window.document.activeElement?.blur();
      return page.user.press([...modifiers, key].join("+"));
    },
  },
  {
    name: "macro",
    weight: 3,
    subjects: ({ game }) => named(game.macros.filter(({ isOwner }) => isOwner)),
    run: (macro) => void macro.execute(),
  },
  {
    name: "toggle status",
    weight: 2,
    subjects: ownTokens,
    invent: (luck, { window }) =>
      luck.pick(window.CONFIG.statusEffects.filter(({ hud }) => hud !== false)).id,
    // Foundry answers false for a status that ends, which a script reads as a step not played.
    run: async ({ actor }, status) => void (await actor.toggleStatusEffect(status)),
  },
  {
    name: "type in bar",
    weight: 2,
    subjects: (seat) =>
      ownTokens(seat).filter(([, { document }]) => document.getBarAttribute("bar1")?.editable),
    invent: (luck) => luck.pick(["0", "3", "-2", "-7", "+2"]),
    run({ actor, document }, text) {
      const { attribute, type } = document.getBarAttribute("bar1");
      return actor.modifyTokenAttribute(
        attribute,
        Number(text),
        /^[+-]/.test(text),
        type === "bar",
      );
    },
  },
  {
    name: "roll mode",
    runsClock: true,
    subjects: (seat) => [["", seat.all("#roll-mode")[0]]],
    invent: (luck) => luck.pick(["0", "0", "0", "1", "2", "2", "3"]),
    run: (list, rank, { page }) => page.user.choose(list, list.options[Number(rank)]),
  },
  {
    name: "drop item from list",
    runsClock: true,
    weight: 2,
    subjects: (seat) =>
      named([...entriesOf(seat, "Item"), ...seat.game.items.filter(({ visible }) => visible)]),
    invent: (luck, seat) => inventDestination(seat, luck, ["sheet", "sheet", ""]),
    run: dropFromList("Item"),
  },
  {
    name: "drop actor from list",
    runsClock: true,
    weight: 2,
    subjects: (seat) =>
      named(
        [...entriesOf(seat, "Actor"), ...seat.game.actors.filter(({ visible }) => visible)].filter(
          ({ type }) => type === "godWeapon",
        ),
      ),
    invent: (luck, seat) => inventDestination(seat, luck, ["sheet", "sheet", "token"]),
    run: dropFromList("Actor"),
  },
];
