/* What templates show of a play, to `game.user`. */
import { say, t } from "../../platform/foundry/i18n";
import { findModel, ownsUuid } from "../../platform/models/lookup";
import { FighterModel } from "../models/fighter";
import { STATUS_ICONS } from "../models/statuses";
import type { Rating } from "../rules/abilities";
import { GROUPS, manoeuvres } from "../rules/manoeuvres";
import type { Graded, Label, Line, Need, Option } from "../rules/play";
import type { Run } from "../rules/run";

export const textOf = (label: Label): string => (typeof label === "string" ? label : say(label));

export const reasonOf = (bar: string | undefined): string => (bar ? t(`BM.Error.d100.${bar}`) : "");

const knowsNumbers = (uuid = ""): boolean =>
  game.user.isGM || Boolean(findModel(uuid, FighterModel)?.showsNumbersTo(game.user));

export const skillName = ({ skill, style }: Rating): string => style || t(`BM.D100.Skill.${skill}`);

/** How a skill came to be what it is for this roll. */
export function explain(rating: Rating, excess = 0): string {
  const { base, grade, causes } = rating;
  return [
    `${skillName(rating)} ${base}`,
    t(`BM.D100.Grade.${grade}`),
    causes.map((cause) => t(`BM.D100.Cause.${cause}`)).join(", "),
    excess && t("BM.D100.Card.excess", { excess }),
  ]
    .filter(Boolean)
    .join(" · ");
}

function testView(test: Graded): object {
  const { name, roll, level, grade, target, excess } = test;
  return {
    name,
    level,
    purpose: say(test.purpose),
    skill: skillName(test),
    grade: grade !== "standard" && t(`BM.D100.Grade.${grade}`),
    roll: `${roll}`.padStart(2, "0"),
    target: knowsNumbers(test.actor) && { value: target, why: explain(test, excess) },
    outcome: t(`BM.D100.Level.${level}`),
  };
}

export function lineView(line: Line, at: number, lines: Line[]): object {
  if ("test" in line) return { test: testView(line.test) };
  const { phrase, detail, about, mark } = line;
  const img = Object.entries(STATUS_ICONS).find(([kind]) => kind === mark)?.[1];
  // A run of conditions on one fighter names it once.
  const before = lines[at - 1];
  const repeats = img && before && ("test" in before ? before.test.actor : before.about) === about;
  const effect = repeats && phrase.data?.effect;
  return {
    text: say(typeof effect === "object" ? effect : phrase),
    detail: detail && knowsNumbers(about) && say(detail),
    mark,
    img,
  };
}

const optionView = ({ value, label, bar, chance }: Option): object => ({
  value,
  chance,
  label: textOf(label),
  reason: reasonOf(bar),
});

/** The 33 manoeuvres by group, each with what it can name, or with the reason that it is unavailable. */
function pickerView(options: Option[]): object[] {
  return GROUPS.map((group) => {
    const tiles = manoeuvres
      .filter((manoeuvre) => manoeuvre.group === group)
      .map(({ id, side, stackable }) => {
        const own = options.filter(({ value }) => value.split(" ")[0] === id);
        const [name, text] = ["name", "text"].map((key) => t(`BM.D100.Manoeuvre.${id}.${key}`));
        const targets = own.length > 1 && own.map(optionView);
        return {
          id,
          side,
          stackable,
          name,
          text,
          targets,
          value: own[0]?.value,
          reason: reasonOf(own[0]?.bar),
        };
      });
    return {
      label: t(`BM.D100.Group.${group}`),
      tiles,
      open: tiles.filter(({ reason }) => !reason),
    };
  });
}

export function needView(run: Run, need: Need): object {
  // A fighter that has changed since can call for dice that no command has rolled.
  if (need.kind === "dice")
    return { id: need.id, mine: ownsUuid(game.user, run.play.actor), resume: true };
  const { id, actor } = need;
  const { name } = run.fighter(actor);
  if (!ownsUuid(game.user, actor)) return { waiting: t("BM.D100.Card.waiting", { name }) };
  if (need.kind === "test") {
    const { rating, chance, purpose } = need;
    const roll = { label: skillName(rating), chance, why: explain(rating) };
    return { id, mine: true, question: t("BM.D100.Card.mustRoll", { name, purpose }), roll };
  }
  const asked = { id, mine: true, question: say(need.question) };
  if (id.startsWith("pick")) return { ...asked, groups: pickerView(need.options) };
  return {
    ...asked,
    options: need.options.map(optionView),
    barred: need.options.some(({ bar }) => bar),
  };
}

/** The choices that a player may change come first; the GM's corrections are folded away. */
export function tweakViews({ tweaks }: Run): { open: object[]; folded: object[] } {
  const views = (owned: boolean): object[] =>
    tweaks
      .filter(({ owner }) => Boolean(owner) === owned && ownsUuid(game.user, owner ?? ""))
      .map(({ id, label, value, options }) => ({
        id,
        value,
        label: say(label),
        options: options?.map((option) => ({
          ...optionView(option),
          selected: option.value === value,
        })),
      }));
  return { open: views(true), folded: views(false) };
}
