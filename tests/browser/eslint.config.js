// Paths are from the root of the project, where ./run starts the linter.

import js from "@eslint/js";
import globals from "globals";

// A user's text stays text only if no script ever writes markup.
const MARKUP = ["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property }));
const SERVER_ONLY = [
  { object: "location", property: "pathname" },
  { object: "location", property: "search" },
  { object: "window", property: "fetch" },
  { property: "submit" },
].map((use) => ({ ...use, message: "It does not work with no server: see book/src/architecture.md." }));

export default [
  { ignores: ["target/", "book/book/", "**/node_modules/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": ["error", ...MARKUP],
    },
  },
  {
    files: ["src/site/assets/**"],
    rules: { "no-restricted-properties": ["error", ...MARKUP, ...SERVER_ONLY] },
  },
  { files: ["tests/**", ".ci/**"], languageOptions: { globals: globals.node } },
];
