import type { Feature } from "../feature";
import { importActors } from "./command";

export const actorImport: Feature = {
  commands: [importActors],
};
