import js from "@eslint/js";
import globals from "globals";
import ts from "typescript-eslint";

// Each layer imports only those before it. The last two do not know each other.
const CORE = [
  "util",
  "text",
  "dice",
  "tables",
  "plan",
  "stocking",
  "rulesets",
  "campaign",
  "edit",
  "saved",
  "art",
  "documents",
  "sync",
  "exports",
];
const SHELLS = ["foundry", "node"];

const forbid = (files, layers, more = []) => ({
  files: [files],
  rules: {
    "no-restricted-imports": [
      "error",
      { patterns: [{ regex: `^(\\.\\./)+(${layers.join("|")})(/|$)`, message: "See docs/architecture.md." }, ...more] },
    ],
  },
});
const NO_NODE = [{ regex: "^node:", message: "Only src/node runs on Node alone." }];

// These differ between engines, and a seed must give the same plan everywhere.
const INEXACT = ["sin", "cos", "tan", "asin", "acos", "atan", "atan2", "pow", "exp", "log", "hypot", "random"];

// What a test finds in the page, inside `page.evaluate`.
const IN_PAGE = ["canvas", "foundry", "fromUuidSync", "game", "Hooks", "Scene", "standIn", "ui"];

export default ts.config(
  { ignores: ["dist", "lib", "out"] },
  js.configs.recommended,
  { files: ["**/*.js"], languageOptions: { globals: globals.node } },
  { files: ["test/{browser,stand-in}/**"], languageOptions: { globals: globals.browser } },
  {
    files: ["test/browser/**"],
    languageOptions: { globals: Object.fromEntries(IN_PAGE.map((name) => [name, "readonly"])) },
  },
  {
    files: ["**/*.ts"],
    extends: [ts.configs.strict],
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/no-unused-vars": ["error", { ignoreRestSiblings: true, argsIgnorePattern: "^_" }],
    },
  },
  ...CORE.map((layer, i) => forbid(`src/${layer}/**`, [...CORE.slice(i + 1), "index", ...SHELLS], NO_NODE)),
  forbid("src/foundry/**", ["node"], NO_NODE),
  forbid("src/node/**", ["foundry"]),
  {
    files: ["src/{dice,tables,plan,stocking,rulesets,campaign,edit}/**"],
    rules: {
      "no-restricted-properties": ["error", ...INEXACT.map((property) => ({ object: "Math", property }))],
      "no-restricted-syntax": ["error", { selector: "BinaryExpression[operator='**']", message: "Multiply instead." }],
    },
  },
);
