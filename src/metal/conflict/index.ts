import type { Feature } from "../../platform/feature";
import { buyActions, pushBand, routBand, setEngagement, setFlight } from "./commands";

export const conflict: Feature = {
  commands: [setEngagement, buyActions, pushBand, routBand, setFlight],
};
