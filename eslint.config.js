import js from "@eslint/js";
import tseslint from "typescript-eslint";

const FOUNDRY_GLOBALS = [
  "game",
  "foundry",
  "CONFIG",
  "CONST",
  "Hooks",
  "ui",
  "canvas",
  "Roll",
  "fromUuid",
  "fromUuidSync",
];
const BROWSER_GLOBALS = ["window", "document", "globalThis", "performance", "crypto", "setTimeout"];

const DOM_CLASSES =
  /^((HTML|SVG)\w*|Element|Node|NodeList|Text|Document|DocumentFragment|ShadowRoot|Window|EventTarget|\w*Event)$/;
const DETACHED = "A detached window has its own document and its own DOM classes.";

/** Code that runs in plain Node, and gives the same result each time. What may import what is in .dependency-cruiser.cjs. */
const PURE = ["src/**/rules/**", "src/platform/core/**", "src/platform/engine/transactions/**"];

export default tseslint.config(
  { ignores: ["dist", "build", "release", "test-results", ".playground"] },
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    files: ["src/**/*.ts"],
    extends: [tseslint.configs.recommendedTypeCheckedOnly],
    languageOptions: {
      parserOptions: { project: "tsconfig.json", tsconfigRootDir: import.meta.dirname },
    },
    rules: {
      "@typescript-eslint/switch-exhaustiveness-check": [
        "error",
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    linterOptions: { noInlineConfig: true },
    rules: { "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_" }] },
  },
  {
    files: ["**/*.js", "**/*.mjs"],
    languageOptions: { globals: { process: "readonly", console: "readonly", URL: "readonly" } },
  },
  {
    files: ["**/*.cjs"],
    languageOptions: { globals: { module: "writable" } },
  },
  {
    files: ["src/**", "playground/**/*.ts", "tools/**/*.ts"],
    rules: {
      "@typescript-eslint/no-non-null-assertion": "error",
      "@typescript-eslint/explicit-module-boundary-types": "error",
    },
  },
  {
    files: ["src/**"],
    rules: {
      "no-restricted-globals": [
        "error",
        { name: "document", message: `${DETACHED} Use ownerDocument.` },
      ],
      "no-restricted-properties": [
        "error",
        ...["window", "globalThis", "self"].map((object) => ({
          object,
          property: "document",
          message: `${DETACHED} Use ownerDocument.`,
        })),
      ],
      "no-restricted-syntax": [
        "error",
        {
          selector: `BinaryExpression[operator="instanceof"]:matches([right.name=${DOM_CLASSES}], [right.property.name=${DOM_CLASSES}])`,
          message: `${DETACHED} Use the guards of platform/ui/dom.ts.`,
        },
        {
          selector: ":function > TSTypeAnnotation.returnType TSObjectKeyword",
          message: "Declare an interface for what this returns.",
        },
        {
          selector:
            "ImportDeclaration[specifiers.length=0][importKind=value]:not([source.value=/\\.css$/])",
          message: "Import no file for its side effect: list what it defines in an index.",
        },
      ],
    },
  },
  {
    files: PURE,
    rules: {
      "no-restricted-globals": ["error", ...FOUNDRY_GLOBALS, ...BROWSER_GLOBALS, "Date"],
      "no-restricted-properties": ["error", { object: "Math", property: "random" }],
    },
  },
);
