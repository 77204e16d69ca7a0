import * as v from "valibot";
import { phrase, refuse } from "../core/refusal";
import { defineCommand } from "../engine/commands/command";
import type { CommandDraft } from "../engine/commands/command-draft";
import { ownerOf } from "../engine/commands/senders";
import { ActorModel } from "../models/base";
import { requireModel } from "../models/lookup";
import { nameOf } from "../secrecy/knowledge";
import { effectsOf } from "./active-effects";

const onEffect = { actor: v.string(), effect: v.string() };

interface HeldEffect {
  actor: Actor;
  effect: ActiveEffect;
}

function requireEffect(input: { actor: string; effect: string }): HeldEffect {
  const actor = requireModel(input.actor, ActorModel).parent;
  const effect = effectsOf(actor).find(({ uuid }) => uuid === input.effect) ?? refuse("effectGone");
  return { actor, effect };
}

function announce(draft: CommandDraft, key: string, { actor, effect }: HeldEffect): void {
  const line = phrase(key, { name: nameOf(actor), effect: effect.name });
  draft.notice(line, { about: [actor] });
}

/** Deletes an effect of the actor's own. One that comes from an item belongs to that item, and is only switched off. */
export const endEffect = defineCommand(
  "endEffect",
  { by: ownerOf("actor"), input: onEffect },
  (draft, input) => {
    const { actor, effect } = requireEffect(input);
    if (effect.parent === actor) draft.delete(effect);
    else if (effect.disabled) return;
    else draft.source(effect.uuid).disabled = true;
    announce(draft, "BM.ActiveEffect.ended", { actor, effect });
  },
);

export const resumeEffect = defineCommand(
  "resumeEffect",
  { by: ownerOf("actor"), input: onEffect },
  (draft, input) => {
    const held = requireEffect(input);
    if (!held.effect.disabled) return;
    draft.source(held.effect.uuid).disabled = false;
    announce(draft, "BM.ActiveEffect.resumed", held);
  },
);
