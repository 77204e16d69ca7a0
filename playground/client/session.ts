/** Who this tab is, read from its address. */
import { randomID } from "../shared/data";
import { USER_KEYS, userIdOf } from "../shared/protocol";

/** The first value of each is its default. */
export const CHOICES = {
  user: USER_KEYS,
  lang: ["fr", "en"],
  theme: ["dark", "light"],
  generation: ["13", "14"],
} as const;

function chosen<K extends keyof typeof CHOICES>(name: K): (typeof CHOICES)[K][number] {
  const value = new URLSearchParams(location.search).get(name);
  return CHOICES[name].find((choice) => choice === value) ?? CHOICES[name][0];
}

export const session = {
  user: chosen("user"),
  userId: userIdOf(chosen("user")),
  lang: chosen("lang"),
  theme: chosen("theme"),
  generation: Number(chosen("generation")),
  tabId: randomID(),
};

export const isV14 = session.generation >= 14;
