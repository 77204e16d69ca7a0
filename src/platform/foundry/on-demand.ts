import { refuse } from "../core/refusal";
import { SYSTEM_ID } from "../core/system";

/** Runs `load`, which imports a script that is not among those of start-up, or refuses with what to do about it. */
export async function onDemand<T>(load: () => Promise<T>): Promise<T> {
  try {
    // A browser never asks again for a script that it has failed to import, so first see that the server answers.
    const { ok } = await fetch(`systems/${SYSTEM_ID}/system.json`, { cache: "no-store" });
    if (ok) return await load();
  } catch (error) {
    console.warn(error);
  }
  return refuse("scriptNotLoaded");
}
