/* The commands that play what time does to fighters. */
import * as v from "valibot";
import { actorsInPlay } from "../../platform/actors/in-play";
import { defineCardCommand } from "../../platform/cards/card-command";
import { combatantOf } from "../../platform/combat/models";
import { phrase, refuse, type Phrase } from "../../platform/core/refusal";
import { defineCommand } from "../../platform/engine/commands/command";
import type { CommandDraft } from "../../platform/engine/commands/command-draft";
import { wholeInput } from "../../platform/engine/commands/inputs";
import { findModel, modelsIn, requireModel } from "../../platform/models/lookup";
import { storedLine, type Concern } from "../../platform/secrecy/notices";
import { dayLength } from "../../platform/time/calendar";
import { letTimePass, requireClockAsSeen, seenClockInput } from "../../platform/time/world-clock";
import { BleedingCard, type Bleeder } from "../cards/bleeding-card";
import { FighterModel } from "../models/fighter";
import { countsTime, whatTimeDoes, type ClockMove } from "../models/passing-time";
import { expire } from "../rules/engine/clock";
import { BLEEDING_FATES, recover, settleBleeding } from "../rules/engine/recovery";
import { conditionsOf, duration, HOUR_SECONDS } from "../rules/fighter/state";
import { asEvent } from "./concerns";
import { changeFighters } from "./write-back";

export const NIGHT_HOURS = 8;

/** Players follow how their own fighters recover, and not the GM's. */
const concern = (actor: Actor): Concern => ({ about: [actor], tells: "affairs" });

function askAboutBleeders(draft: CommandDraft, bleeders: Bleeder[], from: number): void {
  const hasPublicNews = draft.lines.some((line) => !storedLine(line).secret);
  draft.post({
    type: "bleeding",
    system: { from, bleeders },
    visibility: hasPublicNews ? "public" : "gm",
  });
}

/** Plays a move of the clock for these fighters, on one card. A wound that kills does so before anything heals. */
function playTime(draft: CommandDraft, models: FighterModel[], { from, now }: ClockMove): void {
  const actors = models
    .filter((model) => whatTimeDoes(model, { from, now }) !== "nothing")
    .map(({ parent }) => parent);
  changeFighters(draft, actors, expire, { now, concern: asEvent });
  const bleeders: Bleeder[] = [];
  changeFighters(
    draft,
    actors,
    (changes, fighter) => {
      const { fatigue, name } = fighter;
      if (!recover(changes, fighter, { from, day: dayLength() })) return;
      const [wound] = conditionsOf(fighter, "bleeding");
      if (wound) bleeders.push({ id: wound.id, ...name, fatigue });
    },
    { now, concern },
  );
  if (bleeders.length > 0) askAboutBleeders(draft, bleeders, from);
}

/** Follows the world's clock, whatever has moved it. `from` is where it stood before. */
export const passTimeCommand = defineCommand(
  "d100.passTime",
  { by: "gm", input: { actors: v.array(v.string()), from: v.number() } },
  (draft, { actors, from }) => {
    const models = actors.flatMap((uuid) => findModel(uuid, FighterModel) ?? []);
    playTime(draft, models, { from, now: game.time.worldTime });
  },
);

function restPhrase(days: number, hours: number): Phrase {
  const spans = { days: duration("days", days), hours: duration("hours", hours) };
  if (days > 0 && hours > 0) return phrase("BM.D100.Rest.forBoth", spans);
  return phrase("BM.D100.Rest.for", { span: days > 0 ? spans.days : spans.hours });
}

/** Moves the clock and plays what that does, so that one Undo takes back both. */
export function rest(draft: CommandDraft, { days, hours }: { days: number; hours: number }): void {
  const from = game.time.worldTime;
  const now = letTimePass(draft, days * dayLength() + hours * HOUR_SECONDS);
  draft.notice(restPhrase(days, hours), { for: "everyone" });
  const timed = modelsIn(actorsInPlay(), FighterModel).filter(countsTime);
  if (timed.some(({ parent }) => combatantOf(parent)))
    draft.notice(phrase("BM.D100.Rest.fighting"), { for: "gm" });
  playTime(draft, timed, { from, now });
}

export const restCommand = defineCommand(
  "d100.rest",
  {
    by: "gm",
    input: {
      days: wholeInput("BM.D100.Rest.days"),
      hours: wholeInput("BM.D100.Rest.hours"),
      seen: seenClockInput,
    },
  },
  (draft, { days, hours, seen }) => {
    requireClockAsSeen(seen);
    if (days + hours === 0) refuse("d100.noTime");
    rest(draft, { days, hours });
  },
);

/** The GM's ruling on someone who bled as time passed. */
export const settleBleedingCommand = defineCardCommand(
  "d100.settleBleeding",
  { by: "gm", on: BleedingCard, input: { actor: v.string(), fate: v.picklist(BLEEDING_FATES) } },
  (draft, card, { actor, fate }) => {
    const { fatigue } =
      card.stillBleeding.find((each) => each.actor === actor) ?? refuse("d100.notBleeding");
    const ruling = { fate, fatigue, from: card.from, day: dayLength() };
    changeFighters(
      draft,
      [requireModel(actor, FighterModel).parent],
      (changes, fighter) => settleBleeding(changes, fighter, ruling),
      { concern },
    );
  },
);
