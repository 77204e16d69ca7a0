import * as v from "valibot";
import { t } from "../foundry/i18n";
import { ItemModel } from "../models/base";
import { requireModel } from "../models/lookup";
import { askForActors } from "../targeting/targets";
import { defineControl } from "../ui/controls";
import { prompt, type PromptField } from "../ui/prompt";
import { giveItem, quantityOf } from "./command";

/** Asks for these fields, and for how many if the thing is a stack. `give` gets the field `to`, if there is one. */
export function promptGift(
  thing: ItemModel,
  fields: PromptField[],
  give: (quantity: string, to: string) => Promise<string | null>,
): Promise<void> {
  const held = quantityOf(thing);
  const quantityField = { name: "quantity", label: t("BM.Belongings.quantity"), value: held };
  return prompt({
    title: t("BM.Belongings.giveItem", { name: thing.parent.name }),
    action: t("BM.Belongings.give"),
    fields: held > 1 ? [...fields, quantityField] : fields,
    submit: (values) => give(held > 1 ? String(values.quantity) : "1", String(values.to)),
  });
}

/** Gives a thing to the actor with the UUID `to`. For a stack, it first asks how many. */
export async function handOver(thing: ItemModel, to: string): Promise<string | null> {
  const item = thing.parent.uuid;
  if (quantityOf(thing) <= 1) return giveItem({ item, to });
  await promptGift(thing, [], (quantity) => giveItem({ item, to, quantity }));
  return null;
}

export const openGive = defineControl("openGive", { item: v.string() }, ({ item }) => {
  const thing = requireModel(item, ItemModel);
  const title = t("BM.Belongings.giveItem", { name: thing.parent.name });
  return askForActors({ title }, ([to]) => handOver(thing, to));
});
