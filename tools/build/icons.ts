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

const MEDALLIONS = {
  party: { rim: "#4a2a1a", disc: "#f3e9d2", ink: "#26262a" },
  foes: { rim: "#26262a", disc: "#921519", ink: "#f3e9d2" },
};

/** A round token of an icon, whose side shows at a glance: bone for the party, blood for its foes. */
export function medallion(icon: string, side: keyof typeof MEDALLIONS): string {
  const { rim, disc, ink } = MEDALLIONS[side];
  const circle = (radius: number, paint: string): string =>
    `<circle cx="256" cy="256" r="${radius}" ${paint}/>`;
  return svg(
    circle(250, `fill="${rim}" stroke="#0c0a09" stroke-width="12"`) +
      circle(229, `fill="none" stroke="#d9ccb2" stroke-width="7" stroke-dasharray="16 13.98"`) +
      circle(210, `fill="${disc}" stroke="#0c0a09" stroke-width="6"`) +
      `<g color="${ink}" transform="translate(92 92) scale(.64)">${icons[icon]?.body}</g>`,
  );
}
