import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { filesUnder, readJson, writeFile } from "../files";

/** `{{bmIcon "name"}}` in a template, `iconPath("name")` in code, or a path to a tile anywhere. */
const USES =
  /bmIcon "(?<glyph>[a-z0-9-]+)"|(?:\biconPath\("|\/icons\/)(?<tile>[a-z0-9-]+)(?:"\)|\.svg)/g;

const SET = createRequire(import.meta.url).resolve("@iconify-json/game-icons/icons.json");
const { icons } = readJson<{ icons: Record<string, { body: string }> }>(SET);

export const isIcon = (name: string): boolean => Object.hasOwn(icons, name);

const svg = (content: string): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="0 0 512 512">${content}</svg>`;

/** Writes each game-icons.net icon that `folders` name: bare glyphs for buttons, bone on iron tiles for images. */
export function writeIcons(folders: string[], out: string): void {
  for (const file of folders.flatMap(filesUnder)) {
    for (const { groups: { glyph, tile } = {} } of readFileSync(file, "utf8").matchAll(USES)) {
      const body = icons[glyph ?? tile ?? ""]?.body;
      if (!body) throw new Error(`${file}: there is no icon named ${glyph ?? tile}.`);
      const framed = `<rect width="512" height="512" rx="56" fill="#2a2b2f"/><g color="#e9e1cf" transform="translate(51 51) scale(.8)">${body}</g>`;
      writeFile(
        glyph ? `${out}/glyphs/${glyph}.svg` : `${out}/icons/${tile}.svg`,
        svg(glyph ? body : framed),
      );
    }
  }
}

/** The picture behind Foundry's login screen, and on the system's tile in its setup. */
export function writeCover(file: string): void {
  const glow = `<radialGradient id="glow"><stop stop-color="#6e1216"/><stop offset="1" stop-color="#17181b"/></radialGradient>`;
  const emblem = `<g color="#e9e1cf" opacity=".85" transform="translate(544 194)">${icons["crossed-swords"]?.body}</g>`;
  writeFile(
    file,
    `<svg xmlns="http://www.w3.org/2000/svg" width="1600" height="900" viewBox="0 0 1600 900">${glow}<rect width="1600" height="900" fill="url(#glow)"/>${emblem}</svg>`,
  );
}
