/* Runs before each Vitest file, so that every fast-check property tries the same cases on every run. */
import fc from "fast-check";

fc.configureGlobal({ seed: 1 });
