/* The buttons of the time between two fights. Their windows load on demand. */
import * as v from "valibot";
import { refuse } from "../../platform/core/refusal";
import { openSheet, sheetOf } from "../../platform/foundry/adapter";
import { requireModel } from "../../platform/models/lookup";
import { defineControl } from "../../platform/ui/controls";
import { makeCommonChest } from "../commands/belongings";
import { markUnique } from "../commands/unique";
import { COMMON_CHEST_ID } from "../models/belongings";
import { FigurantModel } from "../models/figurant";

async function showTimeDialog(span: "night" | "days"): Promise<void> {
  if (!game.user.isGM) refuse("gmOnly");
  const { TimeDialog } = await import("./time-dialog");
  await new TimeDialog(span).show();
}

const onActor = { actor: v.string() };

export const campaignControls = [
  defineControl("metal.openNight", {}, () => showTimeDialog("night")),
  defineControl("metal.openDays", {}, () => showTimeDialog("days")),
  defineControl("metal.openAward", {}, async () =>
    (await import("./experience-forms")).promptAward(),
  ),
  defineControl("metal.openLedgerLine", onActor, async ({ actor }) =>
    (await import("./experience-forms")).promptLedgerLine(actor),
  ),
  defineControl("metal.openCosts", {}, async () =>
    (await import("./experience-forms")).promptCosts(),
  ),
  defineControl("metal.openRaise", onActor, async ({ actor }) => {
    const { RaiseDialog } = await import("./raise-dialog");
    await new RaiseDialog(actor).show();
  }),
  defineControl("metal.openCoins", {}, async () =>
    (await import("./belongings-forms")).promptCoinNames(),
  ),
  defineControl("metal.openGiveCoins", onActor, async ({ actor }) =>
    (await import("./belongings-forms")).promptCoinGift(actor),
  ),
  defineControl("metal.openGiveItem", { item: v.string() }, async ({ item }) =>
    (await import("./belongings-forms")).promptItemGift(item),
  ),
  defineControl("metal.setUnique", { ...onActor, value: v.boolean() }, async (input) => {
    const { parent: actor } = requireModel(input.actor, FigurantModel);
    const sheet = actor.token && sheetOf(actor);
    const sent = await markUnique(input);
    // The token has another actor now, and this sheet shows nobody.
    if (sent) await sheet?.close();
    return sent;
  }),
  defineControl("metal.openChest", {}, async () => {
    if (!game.actors.has(COMMON_CHEST_ID)) await makeCommonChest({});
    openSheet(game.actors.get(COMMON_CHEST_ID));
  }),
];
