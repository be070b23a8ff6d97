// @ts-check
import js from "@eslint/js";
import globals from "globals";

// These are older than the checks. Each comes under them when a feature rewrites it.
const OLDER = ["site/site.js", "site/storage.js", "site/toast.js", "referee/key.js", "learn/motion.js"];

// With --checkJs, tsc would also check the older modules that new ones import. So each asks for it.
const asksForTypes = {
  create: (context) => ({
    Program(node) {
      if (context.sourceCode.text.startsWith("// @ts-check")) return;
      context.report({ node, message: "Begin the file with // @ts-check" });
    },
  }),
};

export default [
  { ignores: [".*/", "**/vendor/", "**/static/built/", ...OLDER.map((name) => `*/static/${name}`)] },
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.serviceworker } },
    plugins: { mambassa: { rules: { "ts-check": asksForTypes } } },
    rules: { "mambassa/ts-check": "error", eqeqeq: "error", "no-var": "error", "prefer-const": "error" },
  },
];
