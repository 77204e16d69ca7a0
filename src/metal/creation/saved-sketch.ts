/* Each user's sketch is a flag of their user, so it follows them to any browser. */
import { checkLimits } from "../../platform/core/limits";
import { redraw } from "../../platform/ui/redraw";
import { rememberedText, remember } from "../../platform/foundry/user-flags";
import {
  blankSketch,
  cleanSketch,
  isCreated,
  parseSketch,
  type CreationStep,
  type Sketch,
} from "./sketch";

const FLAG = "sketch";

/** The sketch as it was before each change made on this tab, as JSON. */
const earlier: string[] = [];

/** The user's last sketch, even if it has been created since. */
export const savedSketch = (): Sketch | null => parseSketch(rememberedText(FLAG));

/** A fresh copy of the sketch that the user is working on. */
export function currentSketch(): Sketch {
  const sketch = savedSketch();
  return sketch && !isCreated(game.user.id, sketch) ? sketch : blankSketch();
}

function save(json: string): void {
  void remember(FLAG, json);
  redraw();
}

/** Saves what `change` does to the sketch, or nothing if it refuses. */
export function changeSketch(change: (sketch: Sketch) => void): void {
  const sketch = currentSketch();
  const before = JSON.stringify(sketch);
  change(sketch);
  checkLimits("sketch", sketch);
  const after = JSON.stringify(cleanSketch(sketch));
  if (after === before) return;
  earlier.push(before);
  save(after);
}

/** Turning a page is no change to undo. */
export const showStep = (step: CreationStep): void =>
  save(JSON.stringify({ ...currentSketch(), step }));

export const canUndoChange = (): boolean => earlier.length > 0;

export function undoChange(): void {
  const json = earlier.pop();
  if (json) save(json);
}

export function forgetChanges(): void {
  earlier.length = 0;
}
