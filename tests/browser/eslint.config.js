// Paths are from the root of the project, where ./run starts the linter.

import js from "@eslint/js";
import globals from "globals";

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
      // A user's text stays text only if no script ever writes markup.
      "no-restricted-properties": [
        "error",
        { property: "innerHTML" },
        { property: "outerHTML" },
        { property: "insertAdjacentHTML" },
      ],
    },
  },
  { files: ["tests/**", ".ci/**"], languageOptions: { globals: globals.node } },
];
