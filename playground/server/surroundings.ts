import { randomID } from "../shared/data";

/** Time and chance, as the server gets them. A table with no browser gives it a fake clock and a seed. */
export interface Surroundings {
  now(): number;
  /** Returns the function that cancels the call. */
  after(delay: number, call: () => void): () => void;
  newId(): string;
}

export const REAL_SURROUNDINGS: Surroundings = {
  now: () => Date.now(),
  after(delay, call) {
    const timer = setTimeout(call, delay).unref();
    return () => clearTimeout(timer);
  },
  newId: () => randomID(),
};
