// @ts-check
export { guardLastTap } from "../site/double-tap.js";
