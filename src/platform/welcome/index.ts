import type { Feature } from "../feature";
import { DemoCard, showDemoPrompt } from "./guide";
import { importDemoCommand, registerWelcome, WelcomeCard } from "./welcome";

export const welcome: Feature = {
  cards: { welcome: WelcomeCard, demo: DemoCard },
  commands: [importDemoCommand],
  controls: [showDemoPrompt],
  register: registerWelcome,
};
