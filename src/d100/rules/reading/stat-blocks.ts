/* Stat blocks, as printed or copied from a PDF. */
import { checkImport, checkLimits } from "../../../platform/core/limits";
import { Refusal, refuse } from "../../../platform/core/refusal";
import {
  excerpt,
  orProblemAt,
  problemAt,
  type Problem,
} from "../../../platform/import/rules/problems";
import { checkLineLength, filledLines } from "../../../platform/import/rules/source";
import { fold, hasLetter } from "../../../platform/import/rules/words";
import { addNote, assume, newFighter, type FighterReading, type ReadFighter } from "./creature";
import {
  addSkill,
  addStyle,
  findFigure,
  noteUnknownSkills,
  setFigure,
  styleNaming,
} from "./figures";
import { blockLines, figuresIn, listBody, locationIn, type BlockLine } from "./lines";
import { placeLocation, setLocations, type PlacedLocation } from "./locations";
import { trimPunctuation, weaponLine } from "./weapon-line";
import { addWeapon } from "./weapons";

interface Block {
  /** The line that names the creature. `isTitleCertain` is false if another line could have. */
  title: BlockLine | undefined;
  isTitleCertain: boolean;
  lines: BlockLine[];
}

const isText = ({ kind }: BlockLine): boolean => ["heading", "prose", "caption"].includes(kind);
const MAX_NAME_WORDS = 8;

const couldBeName = ({ kind, text }: BlockLine): boolean =>
  kind === "prose" &&
  hasLetter(text) &&
  text.split(" ").length <= MAX_NAME_WORDS &&
  !/[.!?%]$|: /.test(text);

/**
 * Starts a creature's block. Its name and description are the last text lines of `before`, and are removed from that
 * list.
 */
function openBlock(before: BlockLine[]): Block {
  const text = before.slice(before.findLastIndex((line) => !isText(line)) + 1);
  const headings = text.filter(({ kind }) => kind === "heading");
  const candidates = headings.length ? headings : text.filter(couldBeName);
  const title = candidates.at(-1);
  const lines = title ? before.splice(before.indexOf(title)).slice(1) : [];
  return { title, isTitleCertain: headings.length > 0 || candidates.length === 1, lines };
}

/**
 * Cuts a text into one block for each creature. Stat blocks have no reliable separator, so the cut follows their
 * figures (STR, Action Points and so on): a run of figure lines starts a new creature if it is the first, or if it
 * repeats a figure that the current creature already has. `openBlock` then takes the new creature's name back from the
 * lines just above. Whatever comes before the first creature is the `preamble`.
 */
function blocksOf(lines: BlockLine[]): { preamble: BlockLine[]; blocks: Block[] } {
  const preamble: BlockLine[] = [];
  const blocks: Block[] = [];
  let known = new Set<string>();
  lines.forEach((line, at) => {
    const current = blocks.at(-1)?.lines ?? preamble;
    if (line.kind === "figures" && lines[at - 1]?.kind !== "figures") {
      const figures = figuresFrom(lines, at);
      if (!blocks.length || figures.some((figure) => known.has(figure))) {
        blocks.push(openBlock(current));
        known = new Set();
      }
      for (const figure of figures) known.add(figure);
    }
    (blocks.at(-1)?.lines ?? preamble).push(line);
  });
  checkImport({ entries: blocks.length });
  return { preamble, blocks };
}

/** The figures of a run of lines. */
function figuresFrom(lines: BlockLine[], start: number): string[] {
  const figures: string[] = [];
  for (let at = start; lines[at]?.kind === "figures"; at++) {
    for (const { label } of figuresIn(lines[at]?.text ?? "")) figures.push(findFigure(label) ?? "");
  }
  return figures.filter((figure) => figure !== "unmodelled");
}

/** A name, then its total. The `%` or the comma after it may be missing, and a bracket may hold anything. */
const RATED =
  /[\s,;.]*(?<name>(?:\([^()]*\)|[^(),;%])*?)(?:[\s:–—]*|, ?(?=\d+ ?%))(?<![\p{L}\d.+-])(?<value>[+-]?\d+(?:[.,]\d+(?= ?%))?)(?: ?%|(?=[,;]|\.?$| \p{Lu}))(?<remark> ?\([^()]*\))?/uy;

/** An entry of a list that has no total, such as a style's trait. */
const UNRATED = /^[\s,;]*(?:\([^()]*\)|[^,;])+/;

function readRated(fighter: ReadFighter, { kind, line, text }: BlockLine): void {
  const add = kind === "skills" ? addSkill : addStyle;
  let rest = listBody(text);
  while (trimPunctuation(rest)) {
    RATED.lastIndex = 0;
    const match = RATED.exec(rest);
    const { name = "", value = "", remark = "" } = match?.groups ?? {};
    // A fighter's only style may go by its label alone.
    const label = name || (kind === "styles" ? trimPunctuation(text.slice(0, -rest.length)) : "");
    if (!match || !label) {
      const [entry = rest] = UNRATED.exec(rest) ?? [];
      assume(fighter, line, "noTotal", { text: excerpt(trimPunctuation(entry)) });
      addNote(fighter, trimPunctuation(entry));
      rest = rest.slice(entry.length);
      continue;
    }
    add(fighter, label, value);
    if (remark) addNote(fighter, `${label}: ${remark.trim()}`);
    rest = rest.slice(match[0].length);
  }
}

const abilitiesIn = (text: string): string[] =>
  (
    listBody(text)
      .replace(/\.$/, "")
      .match(/(?:\([^()]*\)|[^,;])+/g) ?? []
  )
    .map((ability) => ability.trim())
    .filter((ability) => hasLetter(ability) && !/^(?:none|aucune?)$/i.test(ability));

function readLine(fighter: ReadFighter, line: BlockLine, locations: PlacedLocation[]): void {
  switch (line.kind) {
    case "figures":
      return figuresIn(line.text).forEach(({ label, typed }) => setFigure(fighter, label, typed));
    case "skills":
    case "styles":
      return readRated(fighter, line);
    case "abilities":
      fighter.abilities.push(...abilitiesIn(line.text));
      return;
    case "location": {
      const printed =
        locationIn(line) ?? refuse("reading.badLocation", { text: excerpt(line.text) });
      locations.push(placeLocation(fighter, printed));
      return;
    }
    case "heading":
    case "prose":
      if (/\d ?%.*\d ?%|^[^.]*\d ?%\.?$/.test(line.text))
        assume(fighter, line.line, "notSkills", { text: excerpt(line.text) });
      return addNote(fighter, line.text);
    case "weapon":
    case "caption":
      return;
  }
}

function readWeapons(fighter: ReadFighter, lines: BlockLine[], problems: Problem[]): void {
  const isFrench = lines.some(({ text }) =>
    /\b(?:tai|taille|degats|competences)\b/.test(fold(text)),
  );
  for (const { kind, line, text } of lines) {
    const weapon = kind === "weapon" && weaponLine(text);
    if (!weapon) continue;
    const style = styleNaming(fighter, weapon.name);
    orProblemAt(problems, line, () =>
      addWeapon(fighter, { ...weapon, line, style, isFrench, modifier: "included", type: "" }),
    );
  }
}

function readBlock({ title, isTitleCertain, lines }: Block): FighterReading {
  const fighter = newFighter((title ?? lines[0])?.line ?? 1, title?.text.replace(/ ?:$/, "") ?? "");
  const problems: Problem[] = [];
  if (!title) problems.push(problemAt(fighter.line, new Refusal("reading.noName")));
  if (!isTitleCertain) assume(fighter, fighter.line, "name", { name: fighter.name });

  const locations: PlacedLocation[] = [];
  for (const line of lines)
    orProblemAt(problems, line.line, () => readLine(fighter, line, locations));
  noteUnknownSkills(fighter);
  // Weapons are read last, since they depend on the damage modifier and the styles.
  readWeapons(fighter, lines, problems);
  if (title) orProblemAt(problems, fighter.line, () => checkLimits("fighter", fighter));
  if (problems.length) return { fighters: [], problems };
  return { fighters: [fighter], problems: setLocations(fighter, locations) };
}

export function readStatBlocks(text: string): FighterReading {
  const source = filledLines(text);
  const tooLong: Problem[] = [];
  for (const each of source) orProblemAt(tooLong, each.line, () => checkLineLength(each.text));
  if (tooLong.length) return { fighters: [], problems: tooLong };

  const { preamble, blocks } = blocksOf(blockLines(source));
  // Above the first creature, plain text is a title. Any other line belongs to no creature, and is a problem.
  const orphan = blocks.length ? preamble.find((line) => !isText(line)) : preamble[0];
  const readings = blocks.map(readBlock);
  const problems = readings.flatMap((reading) => reading.problems);
  if (orphan) problems.push(problemAt(orphan.line, new Refusal("reading.noCreature")));
  return { fighters: readings.flatMap((reading) => reading.fighters), problems };
}
