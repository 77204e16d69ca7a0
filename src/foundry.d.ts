import type {} from "fvtt-types/configuration";

declare module "fvtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }
}

declare global {
  /** The paths of the Handlebars partials under `templates/`, filled in by the build. */
  const __PARTIALS__: string[];
}
