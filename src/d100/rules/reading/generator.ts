/* The encounter generator's download: a JSON list of creatures. */
import * as v from "valibot";
import { isData } from "../../../platform/core/data";
import { checkImport, checkLimits } from "../../../platform/core/limits";
import { Refusal, refuse } from "../../../platform/core/refusal";
import {
  excerpt,
  orProblemAt,
  problemAt,
  type Problem,
} from "../../../platform/import/rules/problems";
import { tidy } from "../../../platform/import/rules/words";
import { addNote, newFighter, type FighterReading, type ReadFighter } from "./creature";
import { addSkill, addStyle, noteUnknownSkills, setFigure } from "./figures";
import { placeLocation, setLocations } from "./locations";
import { addWeapon } from "./weapons";

/** The generator writes some numbers as text, and some text as numbers. */
const scalar = v.pipe(
  v.nullish(v.union([v.string(), v.number()]), ""),
  v.transform((value) => tidy(String(value))),
);
const listOf = <Item extends v.GenericSchema>(item: Item) => v.nullish(v.array(item), []);
const named = v.record(v.string(), scalar);

const weaponSchema = v.object({
  name: v.pipe(scalar, v.nonEmpty()),
  damage: scalar,
  ap: scalar,
  hp: scalar,
  size: scalar,
  reach: scalar,
  range: scalar,
  type: scalar,
  effects: scalar,
  add_damage_modifier: v.nullish(v.boolean(), true),
});

const creatureSchema = v.looseObject({
  name: scalar,
  stats: listOf(named),
  skills: listOf(named),
  attributes: v.nullish(named, {}),
  hit_locations: listOf(v.object({ name: scalar, range: scalar, ap: scalar, hp: scalar })),
  combat_styles: listOf(v.object({ name: scalar, value: scalar, weapons: listOf(weaponSchema) })),
  features: listOf(v.unknown()),
  notes: v.nullish(v.string(), ""),
  natural_armor: v.nullish(v.boolean(), null),
});
type Creature = v.InferOutput<typeof creatureSchema>;

const MAX_DEPTH = 4;

/** Any value as plain text. */
function asText(value: unknown, depth = 0): string {
  if (typeof value === "string") return value.trim();
  if (typeof value === "number" || value === true) return String(value);
  if (depth > MAX_DEPTH) return "…";
  const inner = (part: unknown): string => asText(part, depth + 1);
  if (Array.isArray(value)) return value.map(inner).filter(Boolean).join(", ");
  if (!isData(value)) return "";
  return Object.entries(value)
    .flatMap(([key, part]) => (inner(part) ? `${key} ${inner(part)}` : []))
    .join(", ");
}

const labelOf = (key: string): string => key.replaceAll("_", " ");

function readStyles(fighter: ReadFighter, creature: Creature): void {
  for (const { name: style, value, weapons } of creature.combat_styles) {
    addStyle(fighter, style, value);
    for (const { ap, hp, effects, add_damage_modifier: adds, ...weapon } of weapons) {
      addWeapon(fighter, {
        ...weapon,
        line: fighter.line,
        style,
        armourPoints: ap,
        hitPoints: hp,
        remarks: effects,
        modifier: adds ? "added" : "none",
        isFrench: false,
      });
    }
  }
}

function readCreature(entry: unknown, line: number): FighterReading {
  const parsed = v.safeParse(creatureSchema, entry, { abortEarly: true });
  if (!parsed.success) {
    const path = v.getDotPath(parsed.issues[0]);
    if (path) refuse("reading.badKey", { text: excerpt(path) });
    refuse("reading.notCreature");
  }
  const creature = parsed.output;
  if (!creature.stats.length && !creature.hit_locations.length) refuse("reading.notCreature");
  if (!creature.name) refuse("reading.noName");

  const fighter = newFighter(line, creature.name);
  addNote(fighter, creature.notes.trim());
  for (const [key, typed] of [...creature.stats, creature.attributes].flatMap(
    Object.entries<string>,
  ))
    setFigure(fighter, labelOf(key), typed);
  for (const [name, typed] of creature.skills.flatMap(Object.entries<string>))
    addSkill(fighter, tidy(name), typed);
  noteUnknownSkills(fighter);
  readStyles(fighter, creature);
  fighter.abilities = creature.features.map((feature) => asText(feature)).filter(Boolean);
  fighter.naturalArmour = creature.natural_armor;
  for (const [key, value] of Object.entries(creature)) {
    const text = Object.hasOwn(creatureSchema.entries, key) ? "" : asText(value);
    if (text) addNote(fighter, `${labelOf(key)}: ${text}`);
  }
  const locations = creature.hit_locations.map(({ name, range, ap, hp }) =>
    placeLocation(fighter, { line, name, range, armour: ap || "0", hitPoints: hp }),
  );
  checkLimits("fighter", fighter);
  return { fighters: [fighter], problems: setLocations(fighter, locations) };
}

/** The line at which each entry of a valid JSON list starts. */
function entryLines(json: string): number[] {
  const lines: number[] = [];
  let line = 1;
  let depth = 0;
  let awaitsEntry = false;
  for (const [token] of json.matchAll(/"[^"\\]*(?:\\.[^"\\]*)*"|[\n[\]{},]|[^\s"[\]{},]+/g)) {
    if (token === "\n") {
      line += 1;
      continue;
    }
    if (awaitsEntry) lines.push(line);
    if (token === "[" || token === "{") depth += 1;
    if (token === "]" || token === "}") depth -= 1;
    awaitsEntry = depth === 1 && (token === "[" || token === ",");
  }
  return lines;
}

/** How many characters V8's message quotes before a JSON error, when it gives no position. */
const QUOTED_BEFORE_MISTAKE = 10;

/**
 * The line of a JSON error, read from its message. Each JavaScript engine words the position differently, or omits it.
 */
function lineOfMistake(json: string, error: unknown): number {
  const message = error instanceof Error ? error.message : "";
  const line = /\bline (\d+)/.exec(message)?.[1];
  const position = /\bposition (\d+)/.exec(message)?.[1];
  if (line) return Number(line);
  const around = /\.\.\."(.+)"(?:\.\.\.)? is not/s.exec(message)?.[1];
  const at = around ? json.indexOf(around) + QUOTED_BEFORE_MISTAKE : Number(position ?? 0);
  return json.slice(0, at).split("\n").length;
}

export const looksLikeJson = (text: string): boolean =>
  /^\s*(?:\[\s*(?:[{\]"\d]|$)|\{\s*["}])/.test(text);

export function readGenerated(json: string): FighterReading {
  const problems: Problem[] = [];
  let parsed: unknown;
  try {
    parsed = JSON.parse(json);
  } catch (error) {
    const problem = problemAt(lineOfMistake(json, error), new Refusal("reading.badJson"));
    return { fighters: [], problems: [problem] };
  }
  const entries: unknown[] = Array.isArray(parsed) ? parsed : [parsed];
  checkImport({ entries: entries.length });
  const lines = Array.isArray(parsed) ? entryLines(json) : [];
  const fighters = entries.flatMap((entry, at) => {
    const line = lines[at] ?? 1;
    const reading = orProblemAt(problems, line, () => readCreature(entry, line));
    problems.push(...(reading?.problems ?? []));
    return reading?.fighters ?? [];
  });
  return { fighters, problems };
}
