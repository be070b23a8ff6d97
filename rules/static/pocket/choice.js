// @ts-check
export { setting as chosen } from "../rules/setting.js";
