/** Every form and window that the source can open, so that the sweep knows which it has missed. */
import { readdirSync, readFileSync } from "node:fs";
import { SourceMap } from "node:module";

const WINDOW_CLASS = /^(?:export )?class (\w+) extends \w+(?:Form|Window)\b/;
const PROMPT_CALL = /\bprompt\(/;
/** A frame of a stack, in one of the system's built scripts. */
const FRAME = /\/systems\/[\w-]+\/(\S+\.js):(\d+):(\d+)/g;

/** The name of each window's class under a folder of `src/`, and the `file:line` of each call of `prompt`. */
export function formsIn(folder: string): string[] {
  const files = readdirSync(`src/${folder}`, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".ts"))
    .map((file) => `${folder}/${file.replaceAll("\\", "/")}`);
  return files.flatMap((file) =>
    readFileSync(`src/${file}`, "utf8")
      .split("\n")
      .flatMap((line, at) =>
        PROMPT_CALL.test(line) ? `${file}:${at + 1}` : (WINDOW_CLASS.exec(line)?.[1] ?? []),
      ),
  );
}

const maps = new Map<string, SourceMap>();

function sourceOf([, script, line, column]: string[]): string {
  if (!maps.has(script))
    maps.set(script, new SourceMap(JSON.parse(readFileSync(`dist/${script}.map`, "utf8"))));
  const { fileName, lineNumber } = maps.get(script).findOrigin(Number(line), Number(column));
  return `${fileName.split("src/").at(-1)}:${lineNumber}`;
}

/** What `formsIn` would call a window: its class, and each line that was running as it opened. */
export const namesOf = ({ className, stack }): string[] => [
  className,
  ...[...stack.matchAll(FRAME)].map(sourceOf),
];
