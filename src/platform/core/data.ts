/** Plain stored data, as Foundry keeps it in a document's source. */
export type Data = Record<string, unknown>;

export const isData = (value: unknown): value is Data =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Whether everything that `part` holds is also in `whole`. */
export function isPartOf(part: unknown, whole: unknown): boolean {
  if (Array.isArray(part)) {
    if (!Array.isArray(whole) || part.length !== whole.length) return false;
    return part.every((item, index) => isPartOf(item, whole[index]));
  }
  if (isData(part)) {
    return isData(whole) && Object.keys(part).every((key) => isPartOf(part[key], whole[key]));
  }
  return part === whole;
}

export const isSame = (a: unknown, b: unknown): boolean => isPartOf(a, b) && isPartOf(b, a);

/** A property of an object, or the entry of a list that has this id. */
export function childOf(parent: unknown, key: string): unknown {
  if (Array.isArray(parent)) return parent.find((entry) => isData(entry) && entry.id === key);
  return isData(parent) && Object.hasOwn(parent, key) ? parent[key] : undefined;
}

export const valueAt = (data: unknown, path: readonly string[]): unknown =>
  path.reduce(childOf, data);
