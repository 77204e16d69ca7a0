import type { Feature } from "../feature";
import { importDemoCommand, registerWelcome, WelcomeCard } from "./welcome";

export const welcome: Feature = {
  cards: { welcome: WelcomeCard },
  commands: [importDemoCommand],
  register: registerWelcome,
};
