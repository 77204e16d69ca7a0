/** Names that the language or a debugger probes on any object. */
const PROBES = ["then", "toJSON", "toHTML"];

/** Makes any use of an unknown name throw, so that the system cannot lean on something the playground lacks. */
export function strict<T extends object>(path: string, object: T, optional: string[] = []): T {
  function check(key: string | symbol): void {
    if (typeof key === "symbol" || key in object || PROBES.includes(key) || optional.includes(key))
      return;
    throw new Error(`The playground has no ${path}.${key}`);
  }
  return new Proxy(object, {
    get(target, key) {
      check(key);
      return Reflect.get(target, key) as unknown;
    },
    set(target, key, value) {
      check(key);
      return Reflect.set(target, key, value);
    },
  });
}

/** Applies `strict` to a tree of plain namespaces. */
export function strictTree(path: string, tree: object): object {
  const entries = Object.entries(tree).map(([key, value]: [string, unknown]): [string, unknown] => {
    const isNamespace = typeof value === "object" && value !== null && value.constructor === Object;
    return [key, isNamespace ? strictTree(`${path}.${key}`, value) : value];
  });
  return strict(path, Object.fromEntries(entries));
}
