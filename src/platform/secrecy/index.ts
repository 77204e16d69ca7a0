import type { Feature } from "../feature";
import { dropGuise, watchGuises } from "./last-guises";
import { reveal } from "./reveal";

export const secrecy: Feature = {
  commands: [reveal],
  controls: [dropGuise],
  register: watchGuises,
};
