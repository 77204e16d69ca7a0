/** A copy of the built system in which a few functions report their calls. The source knows nothing of it. */
import { cpSync, existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { OUTPUT, SYSTEM } from "../../playground/headless/paths";

const OVERHEARD = ["registerControls", "press", "sendCommand", "notify"] as const;
/** A new build removes it. */
const COPY = `${OUTPUT}/overheard-system`;

export interface Call {
  name: (typeof OVERHEARD)[number];
  args: unknown[];
}

let calls: Call[] = [];

// A tab's scripts read Node's own globals where their window has none of that name.
Object.assign(globalThis, { overhear: (call: Call) => calls.push(call) });

/** The calls that any tab has made since this was last asked. */
export function takeCalls(): Call[] {
  const taken = calls;
  calls = [];
  return taken;
}

function withReport(code: string, name: string): string {
  const opening = new RegExp(`function ${name}(\\$\\d+)?\\(.*\\) \\{\\n`, "g");
  if (code.match(opening)?.length !== 1)
    throw new Error(`The system must have one function named ${name}. See ${import.meta.url}.`);
  return code.replace(opening, `$&overhear({ name: "${name}", args: [...arguments] });`);
}

/** Gives the folder of the copy. */
export function overheardSystem(): string {
  if (existsSync(COPY)) return COPY;
  // Several test processes may get here together, so each works in a folder of its own.
  const draft = `${COPY}-${process.pid}`;
  cpSync(SYSTEM, draft, { recursive: true });
  const script = `${draft}/bloodlust-metal.js`;
  const code = OVERHEARD.reduce(withReport, readFileSync(script, "utf8"));
  // An open forecast starts again after every change, which would take a tenth of an evening's time.
  writeFileSync(script, code.replace(/\bRUNS = 4e3;/, "RUNS = 100;"));
  if (existsSync(COPY)) return draft;
  renameSync(draft, COPY);
  return COPY;
}
