// @ts-check
// Finds and makes a page's elements, copies its templates and reads the JSON that it carries.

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

/**
 * Makes an element.
 * @param {string} tag
 * @param {string} className
 * @param {(Node | string | undefined)[]} children Empty ones are left out.
 */
export function make(tag, className = "", children = []) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  for (const child of children) if (child) element.append(child);
  return element;
}
