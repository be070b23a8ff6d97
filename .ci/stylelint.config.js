// Refuses styles that the browsers in ./browserslist lack, or have only with a prefix.
import stylelint from "stylelint";

const NEED_PREFIX = ["user-select", "print-color-adjust"];
// A page works and reads the same in a browser that ignores these.
const HARMLESS = [
  ...["content-visibility", "field-sizing", "forced-color-adjust", "overflow-anchor", "resize", "text-size-adjust", "text-wrap", "-webkit-tap-highlight-color"].map((name) => `properties.${name}`),
  ...["-moz-progress-bar", "-webkit-progress-bar", "-webkit-progress-value"].map((name) => `selectors.${name}`),
  "properties.justify-content.flex_context.safe_unsafe",
  "at-rules.page",
  // Only as "scripting: none": a rule below refuses its other values.
  "at-rules.media.scripting",
];

// The compatibility plugin judges each declaration alone, so it cannot see such a pair.
const prefixBeside = stylelint.createPlugin("mambassa/prefix", () => (root, result) =>
  root.walkDecls((node) => {
    if (!NEED_PREFIX.includes(node.prop) || node.parent.some(({ prop }) => prop === `-webkit-${node.prop}`)) return;
    stylelint.utils.report({ ruleName: "mambassa/prefix", result, node, message: `Add -webkit-${node.prop}.` });
  }),
);

const features = [...HARMLESS, ...NEED_PREFIX.map((name) => `properties.${name}`)];

export default {
  ignoreFiles: ["../*/static/built/**"],
  plugins: ["stylelint-browser-compat", prefixBeside],
  rules: {
    "plugin/browser-compat": [true, { allow: { features, partialImplementation: true } }],
    "mambassa/prefix": true,
    "media-feature-name-value-allowed-list": { scripting: ["none"] },
  },
};
