/* The commands of the time between two fights. They are seldom sent, so their code loads on demand. */
import * as v from "valibot";
import { defineCommand } from "../../platform/commands/command";
import { booleanInput, textInput, wholeInput } from "../../platform/commands/inputs";
import { COINS, MAX_COINS, MAX_QUANTITY } from "../models/belongings";
import { MAX_POINTS } from "../models/experience";

export const timeEntries = {
  /** Absent for a night. */
  days: v.optional(wholeInput("BM.Time.days", 1, 999)),
  rates: v.object({
    fatigue: wholeInput("BM.Counter.fatigue"),
    weakness: wholeInput("BM.Counter.weakness"),
    tension: wholeInput("BM.Counter.tension"),
    ticked: wholeInput("BM.Time.figurants"),
    woundDays: wholeInput("BM.Time.woundDays"),
    longWoundDays: wholeInput("BM.Time.longWoundDays"),
    wakes: booleanInput,
    morning: wholeInput("BM.Time.morning", 0, 23),
  }),
  /** The UUIDs of those who get no rest. */
  sleepless: v.optional(v.array(v.string()), []),
};

export const passTime = defineCommand("metal.passTime", timeEntries, async (draft, input) => {
  const { settleTime } = await import("./time");
  draft.post({ type: "time", system: settleTime(draft, input) });
});

/** With no `actor`, for all those in play. */
export const newScene = defineCommand(
  "metal.newScene",
  { actor: v.optional(v.string()) },
  async (draft, { actor }) => (await import("./time")).startScene(draft, actor),
);

export const noteExperience = defineCommand(
  "metal.noteExperience",
  {
    shares: v.array(
      v.object({
        actor: v.string(),
        points: wholeInput("BM.Experience.points", -MAX_POINTS, MAX_POINTS),
      }),
    ),
    label: textInput,
  },
  async (draft, input) => (await import("./experience")).noteShares(draft, input),
);

/** `rank` is the one to reach. With no `cost`, the suggested one. */
export const raiseScore = defineCommand(
  "metal.raise",
  {
    actor: v.string(),
    score: v.string(),
    rank: wholeInput("BM.Field.score", 1, 5),
    cost: v.optional(wholeInput("BM.Experience.cost", 0, MAX_POINTS)),
  },
  async (draft, input) => (await import("./experience")).raise(draft, input),
);

export const countCoins = defineCommand(
  "metal.countCoins",
  { actor: v.string(), key: v.picklist(COINS), value: v.string() },
  async (draft, { actor, key, value }) =>
    (await import("./belongings")).count(draft, { actor, coin: key, typed: value }),
);

export const giveCoins = defineCommand(
  "metal.giveCoins",
  {
    actor: v.string(),
    to: v.string(),
    coin: v.picklist(COINS),
    quantity: wholeInput("BM.Belongings.quantity", 1, MAX_COINS),
  },
  async (draft, input) => (await import("./belongings")).moveCoins(draft, input),
);

export const giveItem = defineCommand(
  "metal.giveItem",
  {
    item: v.string(),
    to: v.string(),
    quantity: v.optional(wholeInput("BM.Belongings.quantity", 1, MAX_QUANTITY), 1),
  },
  async (draft, input) => (await import("./belongings")).moveItem(draft, input),
);

export const makeCommonChest = defineCommand("metal.makeChest", {}, async (draft) =>
  (await import("./belongings")).createCommonChest(draft),
);

export const markUnique = defineCommand(
  "metal.markUnique",
  { actor: v.string(), value: v.boolean() },
  async (draft, { actor, value }) => (await import("./unique")).setUnique(draft, actor, value),
);

export const campaignCommands = [
  passTime,
  newScene,
  noteExperience,
  raiseScore,
  countCoins,
  giveCoins,
  giveItem,
  makeCommonChest,
  markUnique,
];
