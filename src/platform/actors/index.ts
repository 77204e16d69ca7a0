import type { Feature } from "../feature";
import { setAbsent } from "./absence";

export const actors: Feature = {
  commands: [setAbsent],
};
