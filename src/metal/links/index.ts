import type { Feature } from "../../platform/feature";
import { followLink } from "./follow";
import { ordealLinks } from "./kinds";

export const links: Feature = { controls: [followLink], links: ordealLinks };
