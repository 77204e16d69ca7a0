import { partyOf } from "../../platform/actors/party";
import { checkChoice } from "../../platform/core/numbers";
import { refuse } from "../../platform/core/refusal";
import { searchKey } from "../../platform/core/text";
import { labelled, t } from "../../platform/foundry/i18n";
import { actorsInPlay, modelsIn } from "../../platform/models/lookup";
import { candidatesView, pickedCandidates } from "../../platform/targeting/candidates";
import { prompt } from "../../platform/ui/prompt";
import { FighterModel } from "../models/fighter";
import { GRADES } from "../rules/arithmetic/rolls";
import { SKILLS } from "../rules/fighter/fighter";
import { askForTest, pointedActors } from "./follow-link";

/** Those that the rules know by their id, then each that someone in play has by its name. */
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

/** That actor, or the party. With neither, those whom the GM points at, if any. */
function tickedAtFirst({ actor, party }: Asked): string[] {
  if (actor) return [actor];
  const pointed = party ? undefined : pointedActors();
  return (pointed ?? partyOf(FighterModel).map(({ parent }) => parent)).map(({ uuid }) => uuid);
}

export async function openRequestDialog(asked: Asked): Promise<void> {
  await prompt({
    title: t("BM.D100.Party.request"),
    action: t("BM.D100.Party.ask"),
    fields: [
      {
        name: "skill",
        label: t("BM.D100.Skill.other"),
        value: "perception",
        options: skillOptions(),
      },
      {
        name: "grade",
        label: t("BM.D100.Card.grade"),
        value: "standard",
        options: labelled("BM.D100.Grade", GRADES),
      },
    ],
    partial: "platform.candidates",
    data: candidatesView({}, tickedAtFirst(asked)),
    submit(values) {
      const actors = pickedCandidates(values);
      if (actors.length === 0) refuse("d100.nobodyAsked");
      return askForTest(actors, String(values.skill), checkChoice("grade", values.grade, GRADES));
    },
  });
}
