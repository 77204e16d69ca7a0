import type { Feature } from "../../platform/feature";
import { copyAsLine, quickFigurant } from "./controls";

export const figurantImport: Feature = {
  controls: [quickFigurant, copyAsLine],
};
