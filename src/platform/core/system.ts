export const SYSTEM_ID = "bloodlust-metal";

/** The version of the stored data. docs/data.md says how to raise it. */
export const FORMAT_VERSION = 3;

export const template = (name: string): string => `systems/${SYSTEM_ID}/templates/${name}.hbs`;

/** The path of a game-icons.net image. Give the name as a literal: the build ships the icons that it finds named. */
export const iconPath = (name: string): string => `systems/${SYSTEM_ID}/icons/${name}.svg`;
