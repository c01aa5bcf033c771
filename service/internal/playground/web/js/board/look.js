// The choice between a game's traditional look and the drawings that all games share. Both are
// drawn and look.css shows one, so a change reaches every piece at once, wherever it stands.

import { recall, remember } from "../storage.js";

const storageName = "arbiter-look";

export function listenToLookSwitches() {
  const switches = document.querySelectorAll(".look-switch");
  const { classList } = document.documentElement;

  /** @param {boolean} isPlain */
  const show = (isPlain) => {
    classList.toggle("plain-look", isPlain);
    for (const button of switches) button.textContent = isPlain ? "Use characters" : "Use drawings";
  };
  show(recall("localStorage", storageName) === "plain");

  for (const button of switches) {
    button.addEventListener("click", () => {
      const isPlain = !classList.contains("plain-look");
      show(isPlain);
      remember("localStorage", storageName, isPlain ? "plain" : "traditional");
    });
  }
}
