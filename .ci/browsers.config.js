// Refuses script syntax and web APIs that the browsers in ./browserslist lack.
// tsc, with its "lib" of ES2022, refuses newer methods of arrays and the like.
import compat from "eslint-plugin-compat";

// The screen is kept awake only where the browser can do it.
const OPTIONAL = ["navigator.wakeLock"];

export default [
  { ignores: ["**/static/built/"] },
  compat.configs["flat/recommended"],
  { languageOptions: { ecmaVersion: 2022 }, settings: { polyfills: OPTIONAL } },
];
