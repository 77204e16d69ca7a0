/* The struggle for the reins. The book's own test is not known: this one is ours, and the GM picks its pools. */
import * as v from "valibot";
import { refuse } from "../../platform/core/refusal";
import { defineCommand } from "../../platform/engine/commands/command";
import { textInput, wholeInput } from "../../platform/engine/commands/inputs";
import { t } from "../../platform/foundry/i18n";
import { owns, requireModel } from "../../platform/models/lookup";
import { ANY_PLAYER, knowledgeOf } from "../../platform/secrecy/knowledge";
import { MetalActor } from "../actors/metal-actor";
import { postOpposedTest, sideInput } from "../rolls/opposed";
import { MAX_DICE } from "../rules/pool";

/** The id of a connected player who plays the weapon but not its bearer. Empty with none: its dice then roll at once. */
export function rollerFor(weapon: Actor, bearer: Actor): string {
  const players = game.users.filter(({ isGM, active }) => !isGM && active);
  return players.find((user) => owns(user, weapon) && !owns(user, bearer))?.id ?? "";
}

export const struggleForReins = defineCommand(
  "metal.struggle",
  {
    by: "gm",
    input: {
      bearer: sideInput,
      weapon: v.string(),
      dice: wholeInput("BM.Reins.weaponDice", 1, MAX_DICE),
      aspect: textInput,
    },
  },
  async (draft, input) => {
    const bearer = requireModel(input.bearer.actor, MetalActor);
    const { parent: weapon, bond } =
      bearer.borne(input.weapon) ?? refuse("weaponGone", { name: bearer.name });
    const pool = { name: weapon.name, dice: input.dice, user: rollerFor(weapon, bearer.parent) };
    await postOpposedTest(draft, {
      sides: [input.bearer, { actor: bearer.uuid, pool, aspect: input.aspect }],
      label: t("BM.Reins.title"),
      stake: { kind: "reins", bearer: bearer.uuid, weapon: weapon.uuid, heldBefore: bond.reins },
    });
    // A public card would tell the players who bears a god-weapon.
    const isKnown = weapon.hasPlayerOwner || knowledgeOf(bearer.parent, ANY_PLAYER).traits;
    if (draft.newCard && !isKnown) draft.newCard.visibility = "gm";
  },
);
