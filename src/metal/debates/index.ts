import type { Feature } from "../../platform/feature";
import { setStake } from "./stake";

export const debates: Feature = { commands: [setStake] };
