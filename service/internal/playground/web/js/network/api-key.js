// Holds the API key, and asks for one when the server wants it.

import { byId, onClick, onSubmit, setText } from "../dom.js";

const storageName = "arbiter-api-key";
const dialog = byId("key-dialog", HTMLDialogElement);
const input = byId("key", HTMLInputElement);

let key = withStorage((storage) => storage.getItem(storageName)) ?? "";

onSubmit("key-form", () => {
  key = input.value.trim();
  input.value = "";
  withStorage((storage) => storage.setItem(storageName, key));
  dialog.close("entered");
});
onClick("key-cancel", () => dialog.close());

export function apiKey() {
  return key;
}

/** @returns {Promise<boolean>} whether a key was entered */
export function askForKey() {
  setText("key-notice", key ? "The server does not know that key." : "");
  dialog.returnValue = "";
  if (!dialog.open) dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "entered"), { once: true });
  });
}

/**
 * A browser may forbid storage. The key then lasts until the page is reloaded.
 * @template T
 * @param {(storage: Storage) => T} use
 */
function withStorage(use) {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}
