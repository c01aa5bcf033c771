// Holds the API key, and asks for one when the server wants it.

import { byId, onClick, onSubmit, setText } from "../dom.js";
import { recall, remember } from "../storage.js";

const storageName = "arbiter-api-key";
const dialog = byId("key-dialog", HTMLDialogElement);
const input = byId("key", HTMLInputElement);

let key = recall("sessionStorage", storageName);

onSubmit("key-form", () => {
  key = input.value.trim();
  input.value = "";
  remember("sessionStorage", storageName, key);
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
