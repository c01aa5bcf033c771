// The entry for pages, workers and bundlers.

import { start } from "./arbiter.js";

export { ArbiterError } from "./arbiter.js";

/** @type {typeof import("./index.js").load} */
export async function load(options) {
  // Bundlers know this form of address, and copy the file.
  return start(options?.wasm ?? new URL("../generated/arbiter.wasm", import.meta.url));
}
