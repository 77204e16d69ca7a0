export interface BuildStep {
  /** The top-level folders whose files the step reads. */
  folders: string[];
  run(): void | Promise<void>;
}

interface Listener {
  /** Called when every step is up to date, with the time that this build took. */
  built(seconds: number): void | Promise<void>;
  failed(error: unknown): void;
}

/** An editor's save, or a checkout, changes several files within this many milliseconds. */
const QUIET_MS = 100;

/**
 * Returns the function to call with a folder in which a file has changed. The steps that read that folder become
 * stale, and run in their order once the files are quiet. Builds never overlap. A step that fails stays stale,
 * as do those after it, so the next change tries them again.
 */
export function rebuilder(steps: BuildStep[], listener: Listener): (folder: string) => void {
  const stale = new Set<BuildStep>();
  let builds = Promise.resolve();
  let timer: NodeJS.Timeout | undefined;

  async function build(): Promise<void> {
    if (!stale.size) return;
    const start = Date.now();
    for (const step of steps) {
      // Marked fresh before it runs, so that a change during the run makes it stale again.
      if (!stale.delete(step)) continue;
      try {
        await step.run();
      } catch (error) {
        stale.add(step);
        throw error;
      }
    }
    if (!stale.size) await listener.built((Date.now() - start) / 1000);
  }

  return (folder) => {
    for (const step of steps) if (step.folders.includes(folder)) stale.add(step);
    clearTimeout(timer);
    timer = setTimeout(() => (builds = builds.then(build).catch(listener.failed)), QUIET_MS);
  };
}
