/** Who this tab is, read from its address. */
import { randomID } from "../shared/data";
import { lagFrom, USER_KEYS, userIdOf } from "../shared/protocol";

/** The first value of each is its default. */
export const CHOICES = {
  user: USER_KEYS,
  lang: ["fr", "en"],
  theme: ["dark", "light"],
  generation: ["13", "14"],
  motion: ["on", "off"],
} as const;

const query = new URLSearchParams(location.search);

function chosen<K extends keyof typeof CHOICES>(name: K): (typeof CHOICES)[K][number] {
  const value = query.get(name);
  return CHOICES[name].find((choice) => choice === value) ?? CHOICES[name][0];
}

export const session = {
  user: chosen("user"),
  userId: userIdOf(chosen("user")),
  lang: chosen("lang"),
  theme: chosen("theme"),
  generation: Number(chosen("generation")),
  motion: chosen("motion") === "on",
  lag: lagFrom(query.get("lag")),
  /** For how many milliseconds the tab goes on loading, once its user is shown as connected. */
  loading: Number(query.get("loading")) || 0,
  tabId: randomID(),
};

export const isV14 = session.generation >= 14;
