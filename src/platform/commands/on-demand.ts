/* A ruleset's commands and controls load when the first of them is used. Their names start with its id and a dot. */

const loaders = new Map<string, () => Promise<void>>();

/** `register` is called once at most. */
export function registerOnDemand(ruleset: string, register: () => Promise<void>): void {
  let registered: Promise<void> | undefined;
  loaders.set(ruleset, () => (registered ??= register()));
}

/** Resolves once the command or control of this name is registered, if there is one. */
export async function untilRegistered(name: string): Promise<void> {
  const [ruleset = ""] = name.split(".");
  await loaders.get(ruleset)?.();
}
