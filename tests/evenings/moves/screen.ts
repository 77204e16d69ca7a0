/** What a user's page offers, read from the page itself: nothing here lists the system's controls. */
import { isDisabled } from "../../support/headless/find";
import type { Seat } from "../seat";
import { drop, inventDestination, Transfer } from "./drops";
import type { Offer, Place } from "./offer";
import { inventText } from "./typing";

const CONTROLS =
  "[data-do], button, input, select, textarea, a.bm-link, .draggable, [draggable=true]";

/** These need a browser: a second window, a file, an editor. The self-check plays an evening of its own. */
const LEFT_OUT = `[data-action=detach], [data-action=attach], [data-action=run], [data-chooses],
  [type=file], [type=hidden], [data-pick], prose-mirror :not(.bm-link)`;

/** Foundry's ids, which differ from one playing to the next. */
const ID = /\b(?=[a-zA-Z]*\d|[a-z]+[A-Z]\w*[A-Z])\w{16}\b/g;

export const wordsIn = (element: Element): string =>
  (element.textContent ?? "").replace(/\s+/g, " ").trim();

function nameOf(element: HTMLElement): string {
  const { dataset } = element;
  if (element.matches(".draggable, [draggable=true]")) return "drag";
  if (dataset.do ?? dataset.action) return dataset.do ?? dataset.action;
  if (element.closest(".bm-new-row")) return "new row";
  if (element.matches("button[type=submit], form.application button:not([type])")) return "submit";
  const name = element.getAttribute("name") ?? dataset.key ?? Object.keys(dataset)[0];
  return `${element.localName} ${name?.replace(ID, "*") ?? ""}`.trim();
}

function labelOf(element: HTMLElement): string {
  const isField = element.matches("input, select, textarea");
  const label = isField ? element.closest("label") : null;
  // A label's text would include every option of the list that it holds.
  const holder = (element.matches("select") ? label?.firstElementChild : label) ?? element;
  const text = holder.matches("select") ? "" : wordsIn(holder);
  const own = element.getAttribute("aria-label") || text || element.querySelector("input")?.value;
  const row = element.closest("[data-combatant-id]")?.querySelector(".name");
  return [row && wordsIn(row), own?.slice(0, 40)].filter(Boolean).join(": ");
}

function dragOffer(seat: Seat, element: HTMLElement): Partial<Offer> {
  const { macro, item } = element.dataset;
  const isDocument = Boolean(item) || (macro ?? "").includes('"uuid"');
  return {
    kind: isDocument ? "drag a document" : "drag a macro",
    weight: isDocument ? 8 : 1,
    invent: (luck) =>
      inventDestination(seat, luck, isDocument ? ["sheet", "sheet", "sheet", "token", ""] : ["h"]),
    async play(destination) {
      const dataTransfer = new Transfer();
      seat.page.user.dispatch(element, "dragstart", { dataTransfer });
      // Foundry starts no drag from a sheet that the user can only read.
      return dataTransfer.getData() !== "" && drop(seat, dataTransfer, destination);
    },
  };
}

function listOffer({ page }: Seat, list: HTMLSelectElement): Partial<Offer> {
  const options = () => [...list.options].filter((option) => !isDisabled(option));
  return {
    invent: (luck) => (options().length > 0 ? wordsIn(luck.pick(options())) : undefined),
    async play(text) {
      const option =
        options().find((each) => wordsIn(each) === text) ??
        options().find((each) => wordsIn(each).includes(text));
      return option !== undefined && page.user.choose(list, option);
    },
  };
}

function textOffer({ page }: Seat, field: HTMLInputElement): Partial<Offer> {
  return {
    invent: (luck) => inventText(field, luck),
    async play(text) {
      await page.user.fill(field, text);
      field.blur();
    },
  };
}

/** A press may come with Shift, or after ticking some of the dice or members that it asks for. */
function pressOffer({ page }: Seat, element: HTMLElement): Partial<Offer> {
  const picks = () => [...(element.closest("[data-picks]")?.querySelectorAll("[data-pick]") ?? [])];
  return {
    invent(luck) {
      if (picks().length > 0) return `pick ${luck.pick([1, 1, 1, 2, 3])}`;
      return element.dataset.do && luck.happens(0.25) ? "shift" : undefined;
    },
    play(how) {
      const count = Number(/^pick (\d+)/.exec(how)?.[1] ?? 0);
      picks().forEach((box, at) => Object.assign(box, { checked: at < count }));
      return page.user.click(element, { modifiers: how === "shift" ? ["Shift"] : [] });
    },
  };
}

function gestureFor(seat: Seat, element): Partial<Offer> {
  if (element.matches(".draggable, [draggable=true]")) return dragOffer(seat, element);
  if (element.localName === "select") return listOffer(seat, element);
  const isText = element.matches("textarea, input:not([type=checkbox], [type=radio])");
  return isText ? textOffer(seat, element) : pressOffer(seat, element);
}

function offerOf(seat: Seat, element: HTMLElement): Offer {
  const name = nameOf(element);
  const { act, kind, type } = element.dataset;
  // An answer that is a plain word, such as a manoeuvre, leads somewhere of its own.
  const word = /^[a-zA-Z]+\b/.exec(element.dataset.value?.replace(ID, "") ?? "")?.[0];
  const variety = [act, kind, type, word].find(Boolean);
  // Twenty-five skills are one kind of field.
  const family = /^\w+ system\.\w+\./.exec(name)?.[0] ?? name;
  return {
    do: name,
    kind: variety ? `${family} ${variety}` : family,
    get on() {
      return labelOf(element);
    },
    element,
    ...gestureFor(seat, element),
  } as Offer;
}

/** A closed tab or fold is one click away, so what it holds counts as offered. */
const isOffered = (element: HTMLElement): boolean =>
  !element.matches(LEFT_OUT) &&
  !element.hasAttribute("readonly") &&
  !isDisabled(element) &&
  !element.closest("[inert], [hidden]");

function placeOf(seat: Seat, kind: Place["kind"], name: string, root: HTMLElement): Place {
  const offers = () =>
    [...root.querySelectorAll<HTMLElement>(CONTROLS)]
      .filter(isOffered)
      .map((element) => offerOf(seat, element));
  return { seat, kind, name, root, offers };
}

export const titleOf = ({ title }): string => title.replace(/\s/g, " ");

/** `cardNames` gives each message's name in the script, by its id. */
export function placesOn(seat: Seat, cardNames: Map<string, string>): Place[] {
  const { ui } = seat.window;
  const cards = [...ui.chat.element.querySelectorAll(".chat-log")[0].children].flatMap((row) => {
    const name = cardNames.get(row.dataset.messageId);
    const card = row.querySelector("[data-card]");
    return name && card ? placeOf(seat, "card", name, card) : [];
  });
  const windows = seat.windows.map((app) =>
    placeOf(seat, app.document ? "sheet" : "window", titleOf(app), app.element),
  );
  return [placeOf(seat, "tracker", "tracker", ui.combat.element), ...cards, ...windows];
}
