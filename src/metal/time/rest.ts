/* A halt, and the GM's form for it. */
import * as v from "valibot";
import { wholePartyOf } from "../../platform/actors/party";
import { phrase, refuse } from "../../platform/core/refusal";
import { defineCommand } from "../../platform/engine/commands/command";
import { booleanInput, wholeInput } from "../../platform/engine/commands/inputs";
import { t } from "../../platform/foundry/i18n";
import { requireModel } from "../../platform/models/lookup";
import { defineControl } from "../../platform/ui/controls";
import { prompt } from "../../platform/ui/prompt";
import { CharacterModel, party } from "../actors/character";
import { COUNTERS } from "../rules/counters";

const onParty = {
  actors: v.pipe(
    v.array(v.string()),
    v.transform((uuids) => [...new Set(uuids)]),
  ),
};

function charactersOf(uuids: string[]): CharacterModel[] {
  if (!uuids.length) refuse(wholePartyOf(CharacterModel).length ? "allAbsent" : "noCharacters");
  return uuids.map((uuid) => requireModel(uuid, CharacterModel));
}

/** A halt, which clears boxes and takes no time. */
export const restParty = defineCommand(
  "metal.rest",
  {
    by: "gm",
    input: {
      ...onParty,
      fatigue: wholeInput("BM.Counter.fatigue"),
      weakness: wholeInput("BM.Counter.weakness"),
      tension: wholeInput("BM.Counter.tension"),
    },
  },
  (draft, { actors, ...boxes }) => {
    draft.notice(phrase("BM.Party.rest"), { for: "everyone" });
    for (const character of charactersOf(actors)) {
      const { counters } = draft.edit(character);
      for (const counter of COUNTERS)
        counters[counter] = Math.max(0, counters[counter] - boxes[counter]);
      draft.notice(phrase("BM.Notice.rested", { name: character.name, ...counters }), {
        about: [character.parent],
        tells: "numbers",
      });
    }
  },
);

function promptRest(actors: () => string[]): Promise<void> {
  return prompt({
    title: t("BM.Party.rest"),
    hint: t("BM.Party.restHint"),
    action: t("BM.Party.rest"),
    fields: COUNTERS.map((counter) => ({
      name: counter,
      label: t(`BM.Counter.${counter}`),
      value: 0,
    })),
    submit: (boxes) =>
      restParty({ fatigue: 0, weakness: 0, tension: 0, ...boxes, actors: actors() }),
  });
}

export const openRest = defineControl(
  "metal.openRest",
  { actor: v.optional(v.string()), everyone: booleanInput },
  ({ actor, everyone }) =>
    promptRest(() => (actor && !everyone ? [actor] : party().map(({ uuid }) => uuid))),
);
