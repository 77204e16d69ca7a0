import * as v from "valibot";
import { defineCommand } from "../../platform/commands/command";
import { wholeInput } from "../../platform/commands/inputs";
import { phrase, refuse } from "../../platform/core/refusal";
import { requireModel } from "../../platform/models/lookup";
import { CharacterModel } from "../models/character";
import { FigurantModel } from "../models/figurant";
import { MetalActor } from "../models/metal-actor";
import { COUNTERS, EFFORT_PER_BOX } from "../rules/counters";

/** A click on a box: leaves exactly `boxes` of a counter ticked. */
export const tickBoxes = defineCommand(
  "metal.tick",
  {
    actor: v.string(),
    counter: v.picklist([...COUNTERS, "ticked"]),
    boxes: wholeInput("BM.Field.boxes", 0, 9999),
  },
  (draft, { actor, counter, boxes }) => {
    draft.requireOwner(requireModel(actor, MetalActor).parent);
    if (counter === "ticked") {
      const figurant = requireModel(actor, FigurantModel);
      draft.edit(figurant).ticked = Math.min(boxes, figurant.size);
    } else {
      const { counters } = draft.edit(requireModel(actor, CharacterModel));
      counters[counter] = boxes;
    }
  },
);

export const buyEffort = defineCommand(
  "metal.buyEffort",
  { actor: v.string() },
  (draft, { actor }) => {
    const character = requireModel(actor, CharacterModel);
    draft.requireOwner(character.parent);
    if (character.isExhausted) refuse("tooExhausted", { name: character.name });
    const data = draft.edit(character);
    data.counters.fatigue += 1;
    data.effort += EFFORT_PER_BOX;
    draft.noticeSpeaker = character.parent;
    draft.notice(
      phrase("BM.Notice.effortBought", { name: character.name, effort: EFFORT_PER_BOX }),
    );
  },
);

export const dropPreparation = defineCommand(
  "metal.dropPreparation",
  { actor: v.string() },
  (draft, { actor }) => {
    const model = requireModel(actor, MetalActor);
    draft.requireOwner(model.parent);
    draft.edit(model).preparation = null;
    draft.noticeSpeaker = model.parent;
    draft.notice(phrase("BM.Notice.preparationDropped", { name: model.name }));
  },
);

const onParty = {
  actors: v.pipe(
    v.array(v.string()),
    v.transform((uuids) => [...new Set(uuids)]),
  ),
};

function charactersOf(uuids: string[]): CharacterModel[] {
  if (!uuids.length) refuse("noCharacters");
  return uuids.map((uuid) => requireModel(uuid, CharacterModel));
}

/** A halt, which clears boxes and takes no time. */
export const restParty = defineCommand(
  "metal.rest",
  {
    ...onParty,
    fatigue: wholeInput("BM.Counter.fatigue"),
    weakness: wholeInput("BM.Counter.weakness"),
    tension: wholeInput("BM.Counter.tension"),
  },
  (draft, { actors, ...boxes }) => {
    draft.requireGm();
    draft.notice(phrase("BM.Party.rest"));
    for (const character of charactersOf(actors)) {
      const { counters } = draft.edit(character);
      for (const counter of COUNTERS)
        counters[counter] = Math.max(0, counters[counter] - boxes[counter]);
      draft.notice(
        phrase("BM.Notice.rested", { name: character.name, ...counters }),
        character.parent,
      );
    }
  },
);
