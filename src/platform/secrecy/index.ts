import type { Feature } from "../feature";
import { reveal } from "./reveal";

export const secrecy: Feature = {
  commands: [reveal],
};
