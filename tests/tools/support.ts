import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { Failure } from "../../tools/cli/messages.js";
import { writeFile } from "../../tools/files";

/** A folder that holds `files`, and goes when the test ends. */
export function scratch(files: Record<string, string> = {}): string {
  const folder = mkdtempSync(join(tmpdir(), "bloodlust-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [file, content] of Object.entries(files)) writeFile(join(folder, file), content);
  return folder;
}

/** The key of the message that `attempt` fails with, which is the same in every language. */
export function failureOf(attempt: () => unknown): string | null {
  try {
    attempt();
    return null;
  } catch (error) {
    if (error instanceof Failure) return error.key;
    throw error;
  }
}
