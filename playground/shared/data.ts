/** Plain-data helpers, used by the server and offered to the system as `foundry.utils`. */

export type Data = Record<string, unknown>;

export function isData(value: unknown): value is Data {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

export const asData = (value: unknown): Data => (isData(value) ? value : {});
export const asList = (value: unknown): Data[] => (Array.isArray(value) ? (value as Data[]) : []);
export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);

/** True of nothing, and of an object, list, set or map that holds nothing. */
export function isEmpty(value: unknown): boolean {
  if (value === undefined || value === null) return true;
  if (value instanceof Set || value instanceof Map) return value.size === 0;
  return (Array.isArray(value) || isData(value)) && Object.keys(value).length === 0;
}

/** Copies plain objects and arrays; class instances are kept by reference. */
export function deepClone<T>(value: T): T {
  if (Array.isArray(value)) return value.map(deepClone) as T;
  if (!isData(value)) return value;
  const copy: Data = { ...value };
  for (const key of Object.keys(copy))
    if (typeof copy[key] === "object") copy[key] = deepClone(copy[key]);
  return copy as T;
}

export function getProperty(object: unknown, path: string): unknown {
  let value = object;
  for (const key of path.split(".")) {
    if (typeof value !== "object" || value === null) return undefined;
    value = (value as Data)[key];
  }
  return value;
}

export function setProperty(object: object, path: string, value: unknown): boolean {
  const keys = path.split(".");
  if (keys.includes("__proto__")) return false;
  const last = keys.pop() as string;
  let target = object as Data;
  for (const key of keys) target = (target[key] ??= {}) as Data;
  const changed = target[last] !== value;
  target[last] = value;
  return changed;
}

/** Reads every dot in a key as a path, at any depth: data keyed by UUID does not survive it. */
export function expandObject<T>(value: T): T {
  if (Array.isArray(value)) return value.map(expandObject) as T;
  if (!isData(value)) return value;
  const expanded: Data = {};
  for (const key of Object.keys(value)) {
    const inner = expandObject(value[key]);
    if (key.includes(".")) setProperty(expanded, key, inner);
    else if (key !== "__proto__") expanded[key] = inner;
  }
  return expanded as T;
}

export interface MergeOptions {
  inplace?: boolean;
  insertKeys?: boolean;
  overwrite?: boolean;
  recursive?: boolean;
  performDeletions?: boolean;
}

function mergeInto(target: Data, source: Data, options: MergeOptions): Data {
  const {
    insertKeys = true,
    overwrite = true,
    recursive = true,
    performDeletions = false,
  } = options;
  for (const [key, value] of Object.entries(source)) {
    if (key.endsWith("__proto__")) continue;
    const current = target[key];
    if (performDeletions && key.startsWith("-=")) Reflect.deleteProperty(target, key.slice(2));
    else if (performDeletions && key.startsWith("==")) target[key.slice(2)] = deepClone(value);
    else if (recursive && isData(current) && isData(value)) mergeInto(current, value, options);
    else if (key in target ? overwrite : insertKeys) {
      target[key] = isData(value) ? mergeInto({}, value, { performDeletions }) : deepClone(value);
    }
  }
  return target;
}

export function mergeObject(original: Data, other: Data = {}, options: MergeOptions = {}): Data {
  return mergeInto(
    options.inplace === false ? deepClone(original) : original,
    expandObject(other),
    options,
  );
}

/** Applies an update in place: objects merge, arrays are replaced whole, `-=key` deletes. */
export function applyChanges(target: Data, changes: Data, recursive = true): Data {
  return mergeInto(target, changes, { performDeletions: true, recursive });
}

/** The smallest update that turns `before` into `after`. */
export function difference(before: Data, after: Data): Data {
  const changes: Data = {};
  for (const [key, value] of Object.entries(after)) {
    const old = before[key];
    if (isData(old) && isData(value)) {
      const inner = difference(old, value);
      if (!isEmpty(inner)) changes[key] = inner;
    } else if (value !== undefined && JSON.stringify(old) !== JSON.stringify(value))
      changes[key] = deepClone(value);
  }
  for (const key of Object.keys(before)) {
    if (before[key] !== undefined && after[key] === undefined) changes[`-=${key}`] = null;
  }
  return changes;
}

/** The update that names the same keys as `changes`, with their values in `result`, changed or not. */
export function restated(changes: Data, result: Data): Data {
  const update: Data = {};
  for (const [key, given] of Object.entries(changes)) {
    const value = result[key.replace(/^==/, "")];
    if (key.startsWith("-=")) update[key] = null;
    else if (!key.startsWith("==") && isData(given) && isData(value))
      update[key] = restated(given, value);
    else if (value !== undefined) update[key] = deepClone(value);
  }
  return update;
}

const ID_CHARACTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

export function randomID(length = 16): string {
  const bytes = crypto.getRandomValues(new Uint8Array(length));
  return Array.from(bytes, (byte) => ID_CHARACTERS.charAt(byte % ID_CHARACTERS.length)).join("");
}

export const isId = (value: unknown): value is string =>
  typeof value === "string" && /^[a-zA-Z0-9]{16}$/.test(value);

const ENTITIES: Record<string, string> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  "'": "&#x27;",
};

export function escapeHTML(value: unknown): string {
  return String(value).replace(/[&<>"']/g, (character) => ENTITIES[character] ?? character);
}

export function debounce<A extends unknown[]>(
  callback: (...args: A) => void,
  delay: number,
): (...args: A) => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  return (...args) => {
    clearTimeout(timer);
    timer = setTimeout(() => callback(...args), delay);
  };
}

export function isNewerVersion(version: string | number, reference: string | number): boolean {
  return String(version).localeCompare(String(reference), "en", { numeric: true }) > 0;
}
