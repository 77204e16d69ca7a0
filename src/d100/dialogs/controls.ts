import * as v from "valibot";
import { defineControl, type Control } from "../../platform/ui/controls";
import { declareControl } from "./declare";
import { testLinkControl } from "./test-link";

const pickerControl = defineControl("d100.picker", { card: v.string() }, async ({ card }) => {
  const { ManoeuvrePicker } = await import("./picker");
  await ManoeuvrePicker.openFor(card);
});

export const d100Controls: readonly Control[] = [declareControl, testLinkControl, pickerControl];
