import { actorsInPlay } from "../../platform/actors/in-play";
import { partyOf } from "../../platform/actors/party";
import { checkChoice } from "../../platform/core/numbers";
import { refuse } from "../../platform/core/refusal";
import { searchKey } from "../../platform/core/text";
import { findDocument } from "../../platform/foundry/adapter";
import { labelled, t } from "../../platform/foundry/i18n";
import { modelsIn } from "../../platform/models/lookup";
import { preselected, promptWithActors } from "../../platform/targeting/actors-form";
import { FighterModel } from "../models/fighter";
import { GRADES } from "../rules/arithmetic/rolls";
import { SKILLS } from "../rules/fighter/fighter";
import { askForTest } from "./follow-link";
import { gradeScale } from "./grade-scale";

/** The skills to offer: the rules' own by id, then by name any other that a fighter in play has. */
function skillOptions(): Record<string, string> {
  const options = labelled("BM.D100.Skill", SKILLS);
  const added = modelsIn(actorsInPlay(), FighterModel).flatMap(({ otherSkills }) => otherSkills);
  const names = new Map(added.map(({ name }) => [searchKey(name), name]));
  for (const name of [...names.values()].filter(Boolean).sort()) options[name] = name;
  return options;
}

interface Asked {
  actor: string;
  party: boolean;
}

/** The actor or the party whose button was pressed, or else whom the GM points at. */
function tickedAtFirst({ actor, party }: Asked): FighterModel[] {
  if (actor) return modelsIn([findDocument(actor)], FighterModel);
  return party ? partyOf(FighterModel) : preselected(FighterModel, partyOf(FighterModel));
}

export async function promptRequest(asked: Asked): Promise<void> {
  await promptWithActors({
    title: t("BM.D100.Party.request"),
    action: t("BM.D100.Party.ask"),
    fields: [
      {
        name: "skill",
        label: t("BM.D100.Skill.other"),
        value: "perception",
        options: skillOptions(),
      },
      gradeScale("standard"),
    ],
    ticked: tickedAtFirst(asked),
    submit(actors, values) {
      if (actors.length === 0) refuse("d100.nobodyAsked");
      return askForTest(actors, String(values.skill), checkChoice("grade", values.grade, GRADES));
    },
  });
}
