import { fileURLToPath } from "node:url";

const within = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export const SEEDS = within("../worlds");
export const CLIENT_SOURCE = within("../client");
export const OUTPUT = within("../../build/headless");
export const CLIENT_SCRIPT = `${OUTPUT}/client.js`;
export const DISPLAY_RULES = `${OUTPUT}/display-rules.json`;
/** The system as Foundry would find it, but in one readable script. */
export const SYSTEM = `${OUTPUT}/system`;
