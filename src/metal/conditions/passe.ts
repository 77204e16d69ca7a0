/* What conditions do at the end of a passe. It is told in lines, which go on whatever card that end posts. */
import * as v from "valibot";
import { reportDamage } from "../../platform/cards/damage";
import { phrase, type Phrase } from "../../platform/core/refusal";
import { defineCommand } from "../../platform/engine/commands/command";
import type { CommandDraft } from "../../platform/engine/commands/command-draft";
import { requireModel } from "../../platform/models/lookup";
import { storedLine } from "../../platform/secrecy/notices";
import { MetalActor } from "../actors/metal-actor";
import { followsPasses, passesLeft, type HeldCondition } from "../rules/conditions";
import type { HitReport } from "../rules/rolling/exchange";
import { hasFullCounter } from "../rules/rolling/reserves";
import { endConditions } from "./inflict";

/** How a blow has moved an actor's counters, such as `Effort 10 → 8`. */
function shiftsOf({ shifts, overrun }: HitReport): Phrase | null {
  const [first, ...others] = shifts.map(({ field, from, to }) =>
    phrase("BM.Time.shift", { label: phrase(`BM.Counter.${field}`), from, to }),
  );
  if (overrun > 0) others.push(phrase("BM.Card.overrun", { overrun }));
  if (!first) return null;
  return others.reduce((head, tail) => phrase("BM.Condition.both", { head, tail }), first);
}

/** Nothing harms the dead, nor a figurant whose counter is already full. */
function isBeyondHarm(model: MetalActor, data: MetalActor["_source"]): boolean {
  const reserves = model.reservesOf(data);
  return data.state === "dead" || (reserves.kind === "figurant" && hasFullCounter(reserves));
}

function dealDamageOf(draft: CommandDraft, model: MetalActor, held: HeldCondition): void {
  const { name: condition, damage } = held;
  const data = draft.edit(model);
  const event = { ruleset: "metal", actor: model.uuid, damage };
  // A module that cancels this damage must not keep the passe from ending.
  if (isBeyondHarm(model, data) || !draft.hookConsents("preDamage", event)) return;
  const report = model.takeBlow(data, {
    id: draft.newId(),
    damage,
    social: false,
    cause: condition,
    fall: "unconscious",
  });
  model.stopPowersIfFallen(data);
  reportDamage(draft, { ...event, overrun: report.overrun });

  const { name } = model;
  const about = [model.parent];
  const key = damage > 1 ? "BM.Condition.dealt.many" : "BM.Condition.dealt.one";
  draft.notice(phrase(key, { name, condition, damage }), { about, tells: "event" });
  const change = shiftsOf(report);
  if (change) draft.notice(phrase("BM.Time.change", { name, change }), { about, tells: "numbers" });
  if (report.status === "dead") {
    draft.notice(phrase("BM.Condition.kills", { name, condition }), { about, tells: "event" });
  } else if (report.status) {
    const status = phrase(`BM.Status.${report.status}`);
    draft.notice(phrase("BM.Condition.fells", { name, condition, status }), {
      about,
      tells: "event",
    });
  }
}

function noteWhatIsLeft(draft: CommandDraft, model: MetalActor, held: HeldCondition): void {
  const count = passesLeft(held);
  if (count <= 0) return;
  const key = count > 1 ? "BM.Condition.goesOn.many" : "BM.Condition.goesOn.one";
  draft.notice(phrase(key, { name: model.name, condition: held.name, count }), {
    about: [model.parent],
    tells: "traits",
  });
}

/** Deals each condition's damage, then counts the passe and ends those whose last it was. */
export function playConditions(draft: CommandDraft, models: readonly MetalActor[]): void {
  const afflicted = models.filter(({ conditions }) => conditions.some(followsPasses));
  const linesBefore = draft.lines.length;
  for (const model of afflicted) {
    for (const held of draft.edit(model).conditions) {
      const told = draft.lines.length;
      if (held.damage > 0) dealDamageOf(draft, model, held);
      if (held.ends !== "passes") continue;
      held.passes += 1;
      // A count needs a card to be undone, even when there is no damage to tell of.
      if (draft.lines.length === told) noteWhatIsLeft(draft, model, held);
    }
    endConditions(draft, model, (held) => held.ends === "passes" && passesLeft(held) <= 0);
  }
  if (draft.lines.length === linesBefore) return;
  // The title is about nobody, so that the GM signs the card even when a player has ended the passe.
  const isPublic = draft.lines.slice(linesBefore).some((line) => !storedLine(line).secret);
  draft.lines.splice(linesBefore, 0, {
    phrase: phrase("BM.Condition.passe"),
    concern: { for: isPublic ? "everyone" : "gm" },
  });
}

/** One passe for the conditions of an actor who is in no conflict. */
export const playPasseFor = defineCommand(
  "metal.playConditions",
  { by: "gm", input: { actor: v.string() } },
  (draft, { actor }) => playConditions(draft, [requireModel(actor, MetalActor)]),
);
