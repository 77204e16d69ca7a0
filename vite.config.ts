import { readdirSync } from "node:fs";
import { defineConfig } from "vite";

const partials = readdirSync("templates", { recursive: true, encoding: "utf8" })
  .map((file) => file.replaceAll("\\", "/"))
  .filter((file) => /(^|\/)partials\/.+\.hbs$/.test(file));

// Foundry finds a saved roll's class, and a chosen sheet's, by its name.
const keepNames = { class: true, function: false };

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
    chunkSizeWarningLimit: Infinity,
    rolldownOptions: {
      input: ["src/main.ts"],
      output: {
        minify: { compress: { keepNames }, mangle: { keepNames } },
        entryFileNames: "bloodlust-metal.js",
        // All start-up code goes in one chunk, which those loaded on demand import. Importing the
        // entry would run it twice wherever Foundry has loaded it under another URL.
        codeSplitting: {
          groups: [
            { name: "start-up", tags: ["$initial"], test: (id) => !id.endsWith("src/main.ts") },
          ],
        },
        chunkFileNames: "chunks/[name]-[hash].js",
        assetFileNames: ({ names }) =>
          names[0]?.endsWith(".css") ? "bloodlust-metal.css" : "fonts/[name][extname]",
      },
    },
  },
});
