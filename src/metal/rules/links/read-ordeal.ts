/* The text between a link's brackets, as an ordeal. */
import { refuse } from "../../../platform/core/refusal";
import { outsideQuotes } from "../../../platform/import/rules/clauses";
import { tidy, wholeWords } from "../../../platform/import/rules/words";
import { NO_COST, type Ordeal } from "../ordeal";
import { AMOUNT, costClauses, readCost } from "./read-cost";
import { isTerm, readTest } from "./read-test";
import { FAILURE, type Lexicon } from "./words";

/** What a link is about, as its tag says. */
export const SUBJECTS = ["test", "damage", "tension", "condition"] as const;
export type Subject = (typeof SUBJECTS)[number];

export interface OrdealText {
  subject: Subject;
  text: string;
  label: string;
}

/** The cost starts after « échec : », or else at its first amount. */
const COST_START = new RegExp(
  `${wholeWords(FAILURE)} ?(?:[-=]>|[:=→,]|- )?|[,;] ?(?=${AMOUNT})`,
  "u",
);

const countOf = (text: string, bracket: string): number =>
  outsideQuotes(text).split(bracket).length;

function readTestAndCost(text: string, lexicon: Lexicon): Omit<Ordeal, "label"> {
  const start = COST_START.exec(outsideQuotes(text));
  if (!start) return { test: readTest(text, lexicon), cost: NO_COST };
  let before = text.slice(0, start.index).trim();
  let after = text.slice(start.index + start[0].length).trim();
  if (countOf(before, "(") > countOf(before, ")")) {
    // The cost is within brackets, as in `Athlète (difficile, échec : 2 dégâts)`.
    before = `${before})`.replace(/\(\)$/, "");
    after = after.replace(/\)$/, "");
  }
  const clauses = costClauses(after);
  const test = readTest([before, ...clauses.filter(isTerm)].join(", "), lexicon);
  const ofCost = clauses.filter((clause) => !isTerm(clause));
  return { test, cost: readCost(ofCost, lexicon) };
}

export function readOrdealText({ subject, text, label }: OrdealText, lexicon: Lexicon): Ordeal {
  if (subject === "test") return { label: label.trim(), ...readTestAndCost(tidy(text), lexicon) };
  const clauses = costClauses(tidy(text));
  const term = clauses.find(isTerm);
  // `@État[Caché]` names a condition, where `@Dégâts[2, caché]` does not.
  if (term && (subject !== "condition" || term !== clauses[0]))
    refuse("linkTermNeedsTest", { text: term });
  const cost = readCost(clauses, lexicon, subject === "condition" ? undefined : subject);
  return { label: label.trim(), test: { kind: "none" }, cost };
}
