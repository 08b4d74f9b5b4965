import { createRequire } from "node:module";

// The linters are installed with the browser tests' libraries.
const load = createRequire(new URL("./tests/browser/", import.meta.url));
const js = load("@eslint/js");
const typescript = load("typescript-eslint");

export default [
  ...typescript.configs.recommended.map((config) => ({ ...config, files: ["**/*.ts"], ignores: ["**/*.d.ts"] })),
  { ...js.configs.recommended, files: ["**/*.js"] },
  {
    files: ["**/*.js"],
    languageOptions: { sourceType: "script" },
    rules: {
      // A folder's files share one scope, which tsc checks as a whole.
      "no-undef": "off",
      "no-unused-vars": ["error", { vars: "local" }],
      eqeqeq: "error",
      "no-eval": "error",
      "no-new-func": "error",
      "prefer-const": "error",
    },
  },
];
