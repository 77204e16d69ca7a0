import js from "@eslint/js";
import tseslint from "typescript-eslint";

/** Within a ruleset, a room may import only from the rooms before it. */
const ROOMS = [["rules"], ["models", "dice"], ["cards", "combat"], ["sheets"]];

const forbid = (files, patterns) => ({
  files,
  rules: { "no-restricted-imports": ["error", { patterns }] },
});
const from = (folders, message) => ({ regex: `(^|/)(${folders.join("|")})(/|$)`, message });
const impure = {
  regex: "^[^.]|/platform/(?!rules/)",
  message: "Rules import nothing but other rules.",
};

function layers(ruleset, other) {
  const stranger = from(
    [other, "playground"],
    "The rulesets do not know each other, nor the playground.",
  );
  const rooms = ROOMS.slice(0, -1).map((names, depth) => {
    const later = ROOMS.slice(depth + 1).flat();
    const above = {
      regex: `^(\\.\\./)+(${later.join("|")})/`,
      message: "Imports point towards the rules.",
    };
    const files = names.map((name) => `src/${ruleset}/${name}/**`);
    return forbid(files, [stranger, above, ...(depth ? [] : [impure])]);
  });
  return [forbid([`src/${ruleset}/**`], [stranger]), ...rooms];
}

export default tseslint.config(
  { ignores: ["dist", "build", "release", "test-results", ".playground"] },
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    linterOptions: { noInlineConfig: true },
    rules: { "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_" }] },
  },
  {
    files: ["**/*.js", "**/*.mjs"],
    languageOptions: { globals: { process: "readonly", console: "readonly", URL: "readonly" } },
  },
  {
    files: ["src/**", "playground/**/*.ts", "tools/**/*.ts"],
    rules: {
      "@typescript-eslint/no-non-null-assertion": "error",
      "@typescript-eslint/explicit-module-boundary-types": "error",
    },
  },
  forbid(
    ["src/platform/**"],
    [from(["metal", "d100", "playground"], "The platform knows no ruleset.")],
  ),
  forbid(["src/platform/rules/**"], [{ regex: "^(?!\\./)", message: impure.message }]),
  ...layers("metal", "d100"),
  ...layers("d100", "metal"),
  {
    files: ["src/*/rules/**"],
    rules: {
      "no-restricted-globals": [
        "error",
        ...[
          "game",
          "foundry",
          "CONFIG",
          "CONST",
          "Hooks",
          "ui",
          "canvas",
          "fromUuid",
          "fromUuidSync",
          "Roll",
        ],
        ...["window", "document", "globalThis", "Date", "performance", "crypto", "setTimeout"],
      ],
      "no-restricted-properties": ["error", { object: "Math", property: "random" }],
    },
  },
);
