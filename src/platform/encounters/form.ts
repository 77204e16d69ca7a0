/* The GM's form for saving an encounter. */
import type { Data } from "../core/data";
import { LIMITS } from "../core/limits";
import { checkChoice } from "../core/numbers";
import { phrase } from "../core/refusal";
import { SIDES } from "../core/sides";
import { parseWhole } from "../core/typed-numbers";
import { labelled, t } from "../foundry/i18n";
import { prompt } from "../ui/prompt";
import type { Encounter, Member } from "./rules/encounter";
import { writeEncounter } from "./rules/write";
import { encounterRules } from "./ruleset";
import { saveEncounter, showSaved, wordsOfLinks } from "./saving";

const typedIn = (value: unknown): string => (typeof value === "string" ? value.trim() : "");

/** A count of 0 leaves the member out. */
function memberIn(values: Data, member: Member, index: number): Member[] {
  const typed = typedIn(values[`count.${index}`]).replace(/^[×x]\s*/, "");
  const label = phrase("BM.Encounter.countOf", { name: member.name });
  const count = typed ? parseWhole(label, typed, 0, LIMITS.copies) : null;
  if (count === 0) return [];
  const side = checkChoice("side", values[`side.${index}`], SIDES);
  const hidden = values[`hidden.${index}`] === true;
  return [{ ...member, count, side, hidden, surprised: values[`surprised.${index}`] === true }];
}

async function save(offered: Encounter, values: Data): Promise<string | null> {
  const encounter = {
    members: offered.members.flatMap((member, index) => memberIn(values, member, index)),
    aspects: typedIn(values.aspects)
      .split(/;|(?<=\d\)?),/)
      .map(typedIn)
      .filter(Boolean),
    isPartySurprised: values.isPartySurprised === true,
    debate: values.isDebate === true ? { stake: offered.debate?.stake ?? "" } : null,
  };
  const text = writeEncounter(encounter, wordsOfLinks());
  const page = await saveEncounter({ text, name: typedIn(values.name) });
  if (page !== null) showSaved(page);
  return page;
}

/** Offers to save these members, with what else is known of their encounter. */
export function promptSave(members: Member[], known: Partial<Encounter> = {}): Promise<void> {
  const offered = { members, aspects: [], isPartySurprised: false, debate: null, ...known };
  const { aspects, debateMode } = encounterRules();
  return prompt({
    title: t("BM.Encounter.save"),
    hint: t("BM.Encounter.saveHint"),
    action: t("BM.Encounter.saveAction"),
    width: 520,
    fields: [{ name: "name", label: t("BM.Encounter.name"), value: members[0]?.name ?? "" }],
    partial: "platform.encounter",
    data: {
      ...offered,
      sides: labelled("BM.Side", SIDES),
      aspects: aspects && { text: offered.aspects.join(" ; ") },
      hasDebates: Boolean(debateMode),
    },
    submit: (values) => save(offered, values),
  });
}
