/* The actors that a phrase names. */
import type { ActorName } from "./names";
import type { Phrase, PhraseData } from "./refusal";

export const isActorName = (value: PhraseData[string] | undefined): value is ActorName =>
  typeof value === "object" && "publicName" in value;

/** The same phrase, with each actor replaced by the text that `naming` gives, at any depth. */
export function withNames({ key, data }: Phrase, naming: (name: ActorName) => string): Phrase {
  if (!data) return { key };
  const named = Object.entries(data).map(([field, value]): [string, PhraseData[string]] => {
    if (isActorName(value)) return [field, naming(value)];
    return [field, typeof value === "object" ? withNames(value, naming) : value];
  });
  return { key, data: Object.fromEntries(named) };
}
