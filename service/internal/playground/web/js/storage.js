// What the browser remembers for the page. It may forbid that, and then nothing outlasts a reload.

/** @typedef {"sessionStorage" | "localStorage"} Store the first lasts until the tab is closed */

/**
 * @param {Store} store
 * @param {string} name
 */
export function recall(store, name) {
  try {
    return window[store].getItem(name) ?? "";
  } catch {
    return "";
  }
}

/**
 * @param {Store} store
 * @param {string} name
 * @param {string} value
 * @returns {boolean} whether it was stored
 */
export function remember(store, name, value) {
  try {
    window[store].setItem(name, value);
    return true;
  } catch {
    return false;
  }
}
