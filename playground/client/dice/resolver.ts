/** Real dice: the window that asks a user for the faces that they threw. */
import { asData } from "../../shared/data";
import { DialogV2 } from "../apps/dialog";
import { say } from "../i18n";
import { readSetting } from "../settings";
import { h } from "../ui/dom";
import type { Die } from "./terms";

/** The client setting that gives a method for each kind of die, as `{ d6: "manual" }`, or a `default` for all. */
export const DICE_SETTING = "core.diceConfiguration";

function isManual({ faces }: Die): boolean {
  const methods = asData(readSetting(DICE_SETTING));
  return (methods[`d${faces}`] || methods.default) === "manual";
}

function inputsFor({ number, faces }: Die): HTMLInputElement[] {
  return Array.from({ length: number }, (_, index) =>
    h("input", {
      type: "number",
      min: 1,
      max: faces,
      placeholder: `d${faces}`,
      "aria-label": say("Resolver.die", { faces, number: index + 1 }),
    }),
  );
}

/** Waits for as long as the user likes. A die that is left blank, or whose window is closed, is rolled. */
export async function askForFaces(dice: Die[]): Promise<void> {
  const asked = dice.filter(isManual).map((die) => ({ die, inputs: inputsFor(die) }));
  const allInputs = asked.flatMap(({ inputs }) => inputs);
  if (allInputs.length === 0) return;
  const isSubmitted = await DialogV2.wait({
    classes: ["roll-resolver"],
    window: { title: say("Resolver.title") },
    content: h("div", { class: "host-dice" }, ...allInputs),
    buttons: [{ action: "submit", label: say("Resolver.submit") }],
  });
  for (const { die, inputs } of asked) {
    const entered = isSubmitted ? inputs.filter(({ value }) => value !== "") : [];
    die.method = "manual";
    die.results = entered.map(({ value }) => ({ result: Number(value), active: true }));
  }
}
