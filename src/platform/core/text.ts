/** Drops case, accents and stray spaces, so that `MEDECIN ` finds `Médecin`. */
export const searchKey = (text: string): string =>
  text.normalize("NFKD").replace(/\p{M}/gu, "").replace(/\s+/g, " ").trim().toLowerCase();

/** A document id (16 alphanumerics) that depends on `text` alone. */
export function stableId(text: string): string {
  const lanes = [0x811c9dc5, 0x9e3779b9, 0x85ebca6b].map((seed) => {
    let hash = seed;
    for (let index = 0; index < text.length; index++) {
      hash = Math.imul(hash ^ text.charCodeAt(index), 0x5bd1e995);
      hash ^= hash >>> 15;
    }
    return (hash >>> 0).toString(36).padStart(7, "0").slice(1);
  });
  return lanes.join("").slice(0, 16);
}

/** Puts an invisible character in `[[1d6]]` and `@UUID[…]`, so that Foundry makes no roll and no link of a name. */
export const withoutEnrichers = (text: string): string =>
  text.replace(/\[(?=\[)|@(?=\w+\[)/g, "$&\u2060");
