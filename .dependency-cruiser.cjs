/* What may import what. Feature folders may import each other, but no files do so in a circle. */
const CORE = "^src/platform/core/";
const RULES = "^src/.*/rules/";

function rule(name, from, to) {
  return { name, severity: "error", from, to };
}

module.exports = {
  forbidden: [
    rule(
      "the-platform-knows-no-ruleset",
      { path: "^src/platform/" },
      { path: "^src/(?!platform/)" },
    ),
    rule(
      "rulesets-do-not-know-each-other",
      { path: "^src/(metal|d100)/" },
      { path: "^src/", pathNot: "^src/(platform|$1)/" },
    ),
    rule(
      "the-source-knows-no-tool",
      { path: "^src/" },
      { path: "^(playground|tools|tests|bench)/" },
    ),
    rule("the-core-stands-alone", { path: CORE }, { path: "^src/", pathNot: CORE }),
    rule("rules-are-pure", { path: RULES }, { path: "^src/", pathNot: [RULES, CORE] }),
    rule(
      "transactions-are-pure",
      { path: "^(src/platform/engine/transactions/)" },
      { path: "^src/", pathNot: ["^$1", CORE] },
    ),
    rule("no-cycle", {}, { circular: true }),
    rule(
      "no-unreachable-file",
      { path: "^src/main\\.ts$" },
      { path: "^src/", pathNot: "\\.d\\.ts$", reachable: false },
    ),
    rule("no-missing-file", { pathNot: "\\.d\\.ts$" }, { couldNotResolve: true }),
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    exclude: { path: "fvtt-types" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "default"] },
  },
};
