// Keeps what was typed. The browser holds every text for all its tabs, and each tab knows which it has open.

import { recall, remember } from "../storage.js";
import { example } from "./example.js";

const allName = "arbiter-definitions";
const openName = "arbiter-definition";

export class Drafts {
  /** @type {string[]} the newest first */
  #all = [];
  /** Is false if the browser forbids storage, or has no room. The texts then last until the page is left. */
  areStored = true;
  current;

  /** @param {string} linked the definition in the page's address, if it has one */
  constructor(linked) {
    this.#read();
    this.current = recall("sessionStorage", openName) || linked || this.#all[0] || example;
  }

  get others() {
    this.#read();
    return this.#all.filter((text) => text !== this.current);
  }

  /** @param {string} text takes the place of the current one */
  edit(text) {
    this.#read();
    // The typing may pass through another of the texts, which must stay when it goes on.
    const own = this.#all.indexOf(this.current);
    this.#write(text, [text, ...this.#all.filter((_, index) => index !== own)]);
  }

  /** @param {string} text becomes the current one, which is kept among the others */
  open(text) {
    this.#write(text, [...new Set([this.current, ...this.others])]);
  }

  /** Another tab may have written since. */
  #read() {
    if (this.areStored) this.#all = JSON.parse(recall("localStorage", allName) || "[]");
  }

  /**
   * @param {string} current
   * @param {string[]} all
   */
  #write(current, all) {
    this.current = current;
    this.#all = all.filter((text) => text.trim() && text !== example);
    this.areStored =
      remember("sessionStorage", openName, current) && remember("localStorage", allName, JSON.stringify(this.#all));
  }
}
