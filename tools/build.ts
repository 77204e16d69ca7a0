import { cpSync } from "node:fs";
import { build } from "vite";
import { readJson, writeFile } from "./files";
import { writeIcons } from "./icons";
import { LANGUAGES, readLanguage } from "./languages";

await build();
cpSync("templates", "dist/templates", { recursive: true });
for (const language of LANGUAGES) writeFile(`dist/lang/${language}.json`, JSON.stringify(readLanguage(language)));
writeIcons(["src", "templates"], "dist");
const { version } = readJson<{ version: string }>("package.json");
writeFile("dist/system.json", JSON.stringify({ ...readJson<object>("system.json"), version }, null, 2));
