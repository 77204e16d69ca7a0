import { readdirSync } from "node:fs";
import { defineConfig } from "vite";

const partials = readdirSync("templates", { recursive: true, encoding: "utf8" })
  .map((file) => file.replaceAll("\\", "/"))
  .filter((file) => /(^|\/)partials\/.+\.hbs$/.test(file));

export default defineConfig({
  base: "./",
  logLevel: "warn",
  define: { __PARTIALS__: JSON.stringify(partials) },
  build: {
    target: "es2023",
    assetsInlineLimit: 0,
    cssCodeSplit: false,
    modulePreload: false,
    sourcemap: true,
    rolldownOptions: {
      input: ["src/main.ts"],
      output: {
        // Foundry finds a saved roll's class by its name.
        keepNames: true,
        entryFileNames: "bloodlust-metal.js",
        assetFileNames: ({ names }) => (names[0]?.endsWith(".css") ? "bloodlust-metal.css" : "fonts/[name][extname]"),
      },
    },
  },
});
