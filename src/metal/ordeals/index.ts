import type { Feature } from "../../platform/feature";
import { openOrdeal } from "./form";

export const ordeals: Feature = { controls: [openOrdeal] };
