/** Rule 2: what a field, a preview or a card showed is what was stored. */
import { getProperty } from "../../../playground/shared/data";
import { wordsIn } from "../moves/screen";
import { isNumeric } from "../moves/typing";
import type { Seat } from "../seat";
import type { World } from "../world";
import {
  causeOf,
  refusalIn,
  undoneBy,
  type Breach,
  type Move,
  type Played,
  type Rule,
} from "./rule";

const numberIn = (text: string): number => Number(text.replace("−", "-").replace(/\s/g, "") || NaN);

/** A sheet's field keeps what was entered. A number with a plus sign never lowers a count. */
function fieldRule({ place, offer: { element }, step }: Move) {
  const isField = place.kind === "sheet" && element?.matches("select, input[type=text][name]");
  const was = element?.value;
  return function* (played: Played): Iterable<Breach> {
    if (!isField || played.told.length > 0 || !element.isConnected) return;
    const { value = "" } = step;
    const shows =
      element.localName === "select"
        ? wordsIn(element.options[element.selectedIndex])
        : element.value;
    const kind = `${played.offer.kind} does not keep what was entered`;
    const detail = `It held "${was}", was given "${value}" and shows "${shows}".`;
    if (!isNumeric(element)) return void (shows !== value && (yield [kind, detail]));
    const [old, typed, now] = [was, value, shows].map(numberIn);
    const isSigned = /^[+−-]/.test(value);
    const isCount = /quantity|purse/.test(element.name);
    const allowed = isSigned ? [old + typed, ...(isCount ? [] : [typed])] : [typed];
    // In a field that replaces a computed total, 0 may ask for that total again.
    const isReset = typed === 0 && "total" in element.dataset;
    if (value.trim() && !isReset && !allowed.includes(now)) yield [kind, detail];
  };
}

const PREVIEWS = ".bm-damage strong, .bm-shifts .bm-tag, .bm-account > li";

/** Applying a card adds to what it showed, and takes nothing back. */
function applyRule({ place, step, offer }: Move) {
  const isApply = place.kind === "card" && /\.apply$/.test(step.do);
  const { ref, victim } = offer.element?.closest("[data-ref], [data-victim]")?.dataset ?? {};
  const target = ref ? `[data-ref="${ref}"]` : victim && `[data-victim="${victim}"]`;
  const figures = () => {
    const card = place.seat.all(`#chat [data-card="${place.root.dataset.card}"]`)[0];
    const scope = (target && card?.querySelector(target)) || card;
    // A band's blow shows what it would do alone, and its victim's line what they all do.
    const lines = [...(scope?.querySelectorAll(PREVIEWS) ?? [])]
      .filter((line) => ref || !line.closest(".bm-blow"))
      .map(wordsIn);
    return lines.filter(
      (line) => line.includes("→") || step.do.startsWith("d100") || /^\d/.test(line),
    );
  };
  const previewed = isApply ? figures() : [];
  return function* (played: Played): Iterable<Breach> {
    if (!isApply || refusalIn(played)) return;
    const digits = (line: string) => line.match(/\d+/g)?.slice(0, 2).join() ?? "";
    const applied = figures().map(digits);
    const lost = previewed.filter((line) => !applied.includes(digits(line)));
    if (lost.length > 0)
      yield [
        `${step.do} differs from its preview`,
        `${lost.join(" | ")} became ${figures().join(" | ")}`,
      ];
  };
}

/** Each card's title, and its damage if it has one figure left to apply. */
const duesOn = (seat: Seat) =>
  seat.all("#chat .bm-card").map((card) => {
    const title = [...(card.querySelector(".bm-card-title")?.children ?? [])].map(wordsIn);
    const figures = [...card.querySelectorAll(".bm-damage strong")].map(wordsIn);
    const isDue = figures.length === 1 && card.querySelector('[data-do$=".apply"]');
    return {
      title: title.filter(Boolean).join(" · "),
      due: isDue && /^\d+ /.exec(figures[0])?.[0],
    };
  });

/** A window's line that stands for a card gives the damage that the card has yet to apply. */
function summaryRule({ place: { seat }, step }: Move) {
  const lines = () => (step.in === "tracker" ? seat.all(".bm-later-steps li") : []);
  // A window that was already open sums the cards up as they then were.
  const earlier = lines();
  return function* (): Iterable<Breach> {
    for (const line of lines()
      .filter((each) => !earlier.includes(each))
      .map(wordsIn)) {
      const meant = duesOn(seat).filter(({ title }) => title && line.startsWith(title));
      if (meant.length === 0 || line.endsWith("…") || !meant.every(({ due }) => due)) continue;
      if (!meant.some(({ title, due }) => line.slice(title.length).includes(due)))
        yield [`${step.do} sums up a card without its damage`, `${line}, against ${meant[0].due}`];
    }
  };
}

/** The roll window's pool is the number of dice that the card then shows. */
function poolRule({ place, step }: Move) {
  const pool = step.do === "submit" && place.root?.querySelector("[data-stat=pool]");
  const announced = pool && parseInt(wordsIn(pool));
  return function* ({ before, after }: Played): Iterable<Breach> {
    if (!announced) return;
    const testsOf = ({ data }: World) =>
      data.ChatMessage.flatMap(({ _id, system }) =>
        (system?.tests ?? []).map((test) => ({ ...test, id: _id + test.id })),
      );
    const earlier = new Set(
      testsOf(before)
        .filter(({ dice }) => dice?.length)
        .map(({ id }) => id),
    );
    const rolled = testsOf(after).filter(({ id, dice }) => dice?.length && !earlier.has(id));
    const fits = ({ dice, risks }) => [dice.length, dice.length + risks].includes(announced);
    if (rolled.length > 0 && !rolled.some(fits))
      yield [
        "the roll window's pool is not the one rolled",
        `${announced} against ${rolled[0].dice.length}`,
      ];
  };
}

/** What applied cards say of actors, as `[actor, path, value]` by a key of the claim. */
function claimsOf({ system }): Map<string, { actor: string; isTrue(actor): boolean }> {
  const claims = new Map();
  for (const { actor, applied } of system?.hits ?? [])
    for (const { field, to } of applied?.shifts ?? []) {
      const stored = ({ system }) => system.counters?.[field] ?? getProperty(system, field);
      claims.set(`${actor} ${field}`, {
        actor,
        says: to,
        isTrue: (data) => (stored(data) ?? to) === to,
      });
    }
  const log = system?.report ? JSON.parse(system.report) : [];
  for (const { phrase } of log) {
    const verb = /Line\.(gains|loses)$/.exec(phrase?.key ?? "")?.[1];
    if (!verb) continue;
    const { actor } = phrase.data.name;
    const kind = /Effect\.(\w+)/.exec(phrase.data.effect.key)?.[1].replace("shot", "impaled");
    if (!kind) continue;
    const has = ({ system }) => system.conditions.some((condition) => condition.kind === kind);
    if (verb === "gains") claims.set(`${actor} ${kind}`, { actor, kind, says: verb, isTrue: has });
    else
      claims.set(`${actor} ${kind}`, {
        actor,
        kind,
        says: verb,
        isTrue: (data) => !has(data),
        isLoose: true,
      });
  }
  return claims;
}

/** Conditions that are worked out rather than stored, or that end in silence when someone falls. */
const UNSTORED = /^(incapacitated|fatigued|broken|sundered)$/;
/** What a shot or a throw costs whatever its result, and so while luck has its card waiting again. */
const SPENT = /^(reloading|dropped)$/;
const CONTACT = /^(engaged|close|grip|pin)/;

/** What a card newly says is so, and what it has stopped saying is no longer so. */
function* judgeClaims(played: Played): Iterable<Breach> {
  const { before, after } = played;
  if (before === after || undoneBy(played).length > 0 || played.commands.length === 0) return;
  // A hit that is put right tells what it would have done at the time, and its target has moved on.
  if (played.commands.includes("metal.rectify")) return;
  for (const card of after.data.ChatMessage) {
    const earlier = before.card(card._id);
    if (earlier?._stats?.modifiedTime === card._stats?.modifiedTime || card.system?.withheld)
      continue;
    const [said, says] = [claimsOf(earlier ?? {}), claimsOf(card)];
    for (const [key, claim] of says) {
      const actor = after.actors.get(claim.actor);
      if (
        !actor ||
        said.get(key)?.says === claim.says ||
        claim.isLoose ||
        UNSTORED.test(claim.kind)
      )
        continue;
      const hasFallen =
        CONTACT.test(claim.kind) &&
        /dead|unconscious|surrendered|incapacitated|dying/.test(card.system.report);
      if (!claim.isTrue(actor) && !hasFallen)
        yield [
          `${causeOf(played)} does not store what its card says`,
          `${actor.name}: ${key} ${claim.says}`,
        ];
    }
    const isWaiting = !card.system?.report;
    for (const [key, claim] of said) {
      const actor = after.actors.get(claim.actor);
      if (
        actor &&
        claim.kind &&
        !says.has(key) &&
        !UNSTORED.test(claim.kind) &&
        !(isWaiting && SPENT.test(claim.kind)) &&
        claim.isTrue(actor) &&
        claim.says === "gains"
      )
        yield [
          `${causeOf(played)} keeps what its card no longer says`,
          `${actor.name}: ${key} ${claim.says}`,
        ];
    }
  }
}

export const shown = (): Rule => (move) => {
  const judges = [fieldRule(move), applyRule(move), poolRule(move), summaryRule(move), judgeClaims];
  return (played) => judges.flatMap((judge) => [...judge(played)]);
};
