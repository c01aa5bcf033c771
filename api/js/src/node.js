// The entry for Node, whose fetch reads no file.

import { readFile } from "node:fs/promises";
import { start } from "./arbiter.js";

export { ArbiterError } from "./arbiter.js";

/** @type {typeof import("./index.js").load} */
export async function load(options) {
  const source = options?.wasm ?? new URL("../generated/arbiter.wasm", import.meta.url);
  const isAddress = typeof source === "string" || source instanceof URL;
  if (!isAddress || /^https?:/.test(String(source))) return start(source);
  return start(await readFile(String(source).startsWith("file:") ? new URL(source) : source));
}
