// For the page and its tests. Run it from the top folder: eslint --config tests/web/eslint.config.js
import js from "@eslint/js";
import globals from "globals";

const rules = { ...js.configs.recommended.rules, curly: "error", eqeqeq: "error", "prefer-const": "error" };

export default [
  { files: ["assets/web/*.js"], languageOptions: { globals: globals.browser }, rules },
  { files: ["assets/web/worker/*.js"], languageOptions: { globals: globals.serviceworker }, rules },
  { files: ["tests/{rig,web}/*.js"], languageOptions: { globals: { ...globals.browser, ...globals.node } }, rules },
];
