import type { Feature } from "../feature";
import { registerPackDirectory } from "./directory";

export const packs: Feature = { register: registerPackDirectory };
