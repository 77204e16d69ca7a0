import * as v from "valibot";
import { defineCardCommand } from "../../platform/cards/card-command";
import { defineCommand } from "../../platform/commands/command";
import type { CommandDraft } from "../../platform/commands/command-draft";
import { booleanInput, parseInput, textInput, wholeInput } from "../../platform/commands/inputs";
import { signed, sum } from "../../platform/core/numbers";
import { refuse } from "../../platform/core/refusal";
import { findModel, requireModel } from "../../platform/models/lookup";
import { MetalActor, type Report } from "../models/metal-actor";
import { resultOf } from "../rules/rolled-test";
import { FATES, MAIN, newHit, newPlay, type Hit, type Play } from "./card-data";
import { defendByThemselves } from "./perform";
import { blowOf, isReady, isStorm, mayApply, testOf } from "./play";
import { PlayCard } from "./play-card";

/** What a hit does to this copy of its target's data. */
export function strike(
  target: MetalActor,
  data: MetalActor["_source"],
  play: Play,
  hit: Hit,
): Report {
  if (!isStorm(hit)) return target.take(data, blowOf(play, hit));
  if (hit.fate === "monster") data.monster = true;
  else data.state = "dead";
  return {
    damage: 0,
    rupture: 0,
    overrun: 0,
    noted: 0,
    shifts: [],
    status: hit.fate === "monster" ? "monster" : "dead",
  };
}

export function applyHit(draft: CommandDraft, play: Play, hit: Hit): void {
  const target = findModel(hit.actor, MetalActor) ?? refuse("targetGone", { name: hit.name });
  const event = { ruleset: "metal", actor: hit.actor, damage: blowOf(play, hit).damage };
  draft.requireHookConsent("preDamage", event);
  hit.applied = strike(target, draft.edit(target), play, hit);
  if (event.damage) draft.scrollingTexts.set(hit.actor, signed(-event.damage));
  draft.announce("damage", { ...event, overrun: hit.applied.overrun });
}

/** Applies one hit, or with no `ref` all those that are ready and that the sender may apply. */
export const apply = defineCardCommand(
  "metal.apply",
  PlayCard,
  { ref: textInput },
  (draft, card, { ref }) => {
    const play = draft.edit(card);
    const ready = play.hits.filter((hit) => (!ref || hit.id === ref) && isReady(play, hit));
    const allowed = ready.filter((hit) => mayApply(draft.sender, play, hit));
    if (!ready.length) refuse("nothingToApply");
    if (!allowed.length) refuse("notYoursToApply");
    // A deleted target must not hold up the others; alone, it gets its message.
    const present = allowed.filter(({ actor }) => findModel(actor, MetalActor));
    for (const hit of present.length ? present : allowed) applyHit(draft, play, hit);
  },
);

function openHit(play: Play, ref: string): Hit {
  const hit = play.hits.find(({ id }) => id === ref) ?? refuse("cardMovedOn");
  return hit.applied ? refuse("alreadyApplied") : hit;
}

/** Declares a change that the GM makes to a hit before it is applied. */
function gmChange<Value>(
  name: string,
  value: v.GenericSchema<unknown, Value>,
  change: (hit: Hit, value: Value) => unknown,
): void {
  defineCardCommand(
    name,
    PlayCard,
    { ref: v.string(), value: v.unknown() },
    (draft, card, input) => {
      draft.requireGm();
      change(openHit(draft.edit(card), input.ref), parseInput({ value }, input).value);
    },
  );
}

gmChange(
  "metal.setDamage",
  wholeInput("BM.Card.damageField", 0, 999),
  (hit, damage) => (hit.override = damage),
);
gmChange("metal.setFate", v.picklist(FATES), (hit, fate) => (hit.fate = fate));
gmChange("metal.setVictim", v.boolean(), (hit, struck) => (hit.spared = !struck));

defineCardCommand(
  "metal.share",
  PlayCard,
  { ref: v.string(), value: wholeInput("BM.Card.shareField") },
  (draft, card, { ref, value }) => {
    const play = draft.edit(card);
    const hit = openHit(play, ref);
    const { qualities } = resultOf(testOf(play, MAIN) ?? refuse("cardMovedOn"));
    draft.requireOwner(requireModel(play.actor, MetalActor).parent);
    if (play.hits.some(({ applied }) => applied)) refuse("testClosed");
    if (value > qualities) refuse("tooFewQualities", { qualities });
    hit.share = value;
    // The latest choice wins: if the shares no longer add up, the other targets split what is left.
    const asked = sum(play.hits.map(({ share }) => share ?? 0));
    if (
      asked > qualities ||
      (asked < qualities && play.hits.every(({ share }) => share !== null))
    ) {
      for (const other of play.hits) if (other !== hit) other.share = null;
    }
  },
);

/** Gives back what a defence cost, and forgets it. */
function dropDefence(draft: CommandDraft, play: Play, hit: Hit): void {
  const test = testOf(play, hit.id);
  const defender = findModel(hit.actor, MetalActor);
  play.tests = play.tests.filter((kept) => kept !== test);
  if (!test || !defender) return;
  defender.pay(draft.edit(defender), -test.paid);
  const place = defender.combatant && draft.edit(defender.combatant);
  if (place) place.ledger = place.ledger.filter(({ id }) => !test.entries.includes(id));
}

export const retarget = defineCardCommand(
  "metal.retarget",
  PlayCard,
  { ref: v.string(), to: v.string() },
  async (draft, card, { ref, to }) => {
    draft.requireGm();
    const play = draft.edit(card);
    const hit = openHit(play, ref);
    const target = requireModel(to, MetalActor);
    if (play.hits.some(({ actor }) => actor === to)) refuse("alreadyTarget", { name: target.name });
    dropDefence(draft, play, hit);
    play.formerTargets.push(hit.actor);
    const { fixed, onSuccess, share } = hit;
    Object.assign(
      hit,
      newHit(hit.id, target, { fixed, onSuccess, share, cover: target.coverAgainst(play.social) }),
    );
    await defendByThemselves(draft, play);
  },
);

/** Damage with no roll: a fall, a fire. It is applied at once, and the card undoes it. */
export const dealDamage = defineCommand(
  "metal.damage",
  {
    targets: v.array(v.string()),
    damage: wholeInput("BM.Card.damageField", 1, 999),
    social: booleanInput,
    label: textInput,
  },
  (draft, { targets, damage, social, label }) => {
    draft.requireGm();
    if (!targets.length) refuse("noTarget");
    const hits = [...new Set(targets)].map((uuid) =>
      newHit(draft.newId(), requireModel(uuid, MetalActor), { fixed: damage }),
    );
    const play = draft.post({
      type: "attack",
      system: newPlay({ hits, social, label }),
      visibility: hits.every(({ secret }) => secret) ? "gm" : "public",
    });
    for (const hit of hits) applyHit(draft, play, hit);
  },
);
