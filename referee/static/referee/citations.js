// @ts-check
import { rulesQuery } from "../judge/index.js";

/**
 * Rules by their titles, each linked to the reference, as the cite tag writes them.
 * @param {import("../judge/index.js").Cite[]} cites
 * @param {string} rulesUrl
 * @param {import("../judge/index.js").Rules} rules
 */
export function citations(cites, rulesUrl, rules) {
  const row = Object.assign(document.createElement("span"), { className: "rules" });
  for (const { id, title } of cites) {
    const rule = Object.assign(document.createElement("span"), { className: "rule" });
    const href = `${rulesUrl}?${rulesQuery(rules)}#${id}`;
    rule.append(Object.assign(document.createElement("a"), { href, textContent: title }));
    row.append(rule);
  }
  return row;
}
