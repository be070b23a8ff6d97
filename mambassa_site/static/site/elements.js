// @ts-check
// Finds a page's elements, copies its templates and reads the JSON that it carries.

/**
 * Returns the first element that matches, which the page is known to have.
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} within
 */
export const find = (selector, within = document) =>
  /** @type {T} */ (within.querySelector(selector));

/**
 * Returns a copy of the element in `<template id="blank-NAME">`.
 * @param {string} name
 */
export function blank(name) {
  const template = /** @type {HTMLTemplateElement} */ (find(`#blank-${name}`));
  return /** @type {HTMLElement} */ (document.importNode(template.content, true).firstElementChild);
}

/**
 * Returns the data that Django's `json_script` wrote under this id.
 * @param {string} id
 */
export const dataIn = (id) => JSON.parse(find(`#${id}`).textContent ?? "");
