import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    // wasm_exec.js defines Go.
    languageOptions: { globals: { ...globals.browser, Go: "readonly" } },
    rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" },
  },
];
