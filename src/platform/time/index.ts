import type { Feature } from "../feature";
import { advanceTime } from "./clock";

export const time: Feature = {
  controls: [advanceTime],
};
