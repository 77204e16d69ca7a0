/* The layers. Within an area, a room imports only from the rooms listed before it. */
const PLATFORM = [
  "core",
  "transactions",
  "foundry",
  "models",
  "commands",
  "ui",
  "cards",
  "actors",
  "combat",
  "import",
  "migrations",
  "self-check",
  "welcome",
];
const RULESET = [
  "rules",
  "rolling",
  "migrations",
  "models",
  "dice",
  "cards",
  "commands",
  "combat",
  "dialogs",
  "sheets",
];

const anyOf = (names) => `(${names.join("|")})`;

function rule(name, from, to) {
  return { name, severity: "error", from, to };
}

function layers(area, rooms) {
  return rooms.map((room, depth) =>
    rule(
      `${area}-${room}-imports-only-earlier-rooms`,
      { path: `^src/${area}/${room}/` },
      {
        path: `^src/${area}/`,
        pathNot: [
          `^src/${area}/${anyOf(rooms.slice(0, depth + 1))}/`,
          `^src/${area}/settings\\.ts$`,
        ],
      },
    ),
  );
}

module.exports = {
  forbidden: [
    ...layers("platform", PLATFORM),
    ...layers("metal", RULESET),
    ...layers("d100", RULESET),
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
    rule(
      "rules-are-pure",
      { path: "^src/(metal|d100)/(rules|rolling)/" },
      { path: "^src/", pathNot: ["^src/$1/(rules|rolling)/", "^src/platform/core/"] },
    ),
    rule("no-cycle", {}, { circular: true }),
    {
      ...rule(
        "no-cycle-between-folders",
        { path: "^src/[^/]+/" },
        { circular: true, path: "^src/[^/]+/" },
      ),
      scope: "folder",
    },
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
