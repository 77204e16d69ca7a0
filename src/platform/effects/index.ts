import type { Feature } from "../feature";
import { endEffect, resumeEffect } from "./commands";

export const effects: Feature = {
  commands: [endEffect, resumeEffect],
};
