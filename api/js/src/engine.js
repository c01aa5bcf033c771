// Runs the Go program, and starts it anew if a call brings it down.

import { defineGo } from "../generated/go.js";

/** @typedef {{ status: number, body: string, headers: Record<string, string> }} Reply */

/**
 * What service/wasm offers. Both functions answer by calling the scope's `reply`.
 * @typedef {object} Device
 * @property {string[]} rpcs
 * @property {(rpc: string, body: Uint8Array, language: string) => void} call
 * @property {(verb: string, target: string, body: Uint8Array, language: string) => void} fetch
 */

/** One run of the program, in a global scope of its own, so that the page's is left alone. */
class Program {
  /** @type {Reply | undefined} */
  #reply;
  /** @type {Record<string, unknown> & { device?: Device }} */
  #scope = {
    ...{ Array, Date, Object, TextDecoder, TextEncoder, Uint8Array, crypto, performance },
    reply: (/** @type {number} */ status, /** @type {string} */ body, /** @type {string[]} */ ...pairs) => {
      /** @type {Record<string, string>} */
      const headers = {};
      for (let i = 0; i < pairs.length; i += 2) headers[String(pairs[i])] = String(pairs[i + 1]);
      this.#reply = { status, body, headers };
    },
  };
  #go = new (defineGo(this.#scope))();
  /** @type {WebAssembly.Instance | undefined} */
  #instance;

  /** @param {WebAssembly.Module} module */
  static async prepare(module) {
    const program = new Program();
    program.#instance = await WebAssembly.instantiate(module, program.#go.importObject);
    return program;
  }

  /** @param {WebAssembly.Module} module */
  static prepareNow(module) {
    const program = new Program();
    program.#instance = new WebAssembly.Instance(module, program.#go.importObject);
    return program;
  }

  /** The program's functions. It starts when they are first wanted. */
  get device() {
    // Go's main has set them by the time that run returns, or else has failed.
    if (!this.#scope.device) this.#go.run(this.#instance).catch(() => {});
    if (!this.#scope.device) throw new Error("the program did not start");
    return this.#scope.device;
  }

  /** @param {(device: Device) => void} send */
  ask(send) {
    send(this.device);
    const reply = this.#reply;
    this.#reply = undefined;
    if (!reply) throw new Error("the program stopped");
    return reply;
  }
}

export class Engine {
  #module;
  /** @type {Program | undefined} */
  #running;
  /**
   * Chromium's main thread may not instantiate so large a module synchronously, so one is kept ready.
   * @type {Program | undefined}
   */
  #spare;

  /** @param {WebAssembly.Module} module */
  static async start(module) {
    const [running, spare] = await Promise.all([Program.prepare(module), Program.prepare(module)]);
    return new Engine(module, running, spare);
  }

  /**
   * @param {WebAssembly.Module} module
   * @param {Program} running
   * @param {Program} spare
   */
  constructor(module, running, spare) {
    this.#module = module;
    this.#running = running;
    this.#spare = spare;
    this.rpcs = running.device.rpcs;
  }

  /**
   * Go recovers from a handler's panic, but not from the end of the stack or of memory.
   * @param {(device: Device) => void} send
   * @returns {Reply}
   */
  ask(send) {
    try {
      this.#running ??= this.#replacement();
      return this.#running.ask(send);
    } catch (cause) {
      this.#running = undefined;
      const internal = { code: 13, message: `internal error: ${cause}`, details: [] };
      return { status: 500, body: JSON.stringify(internal), headers: { "Content-Type": "application/json" } };
    }
  }

  #replacement() {
    const spare = this.#spare;
    this.#spare = undefined;
    Program.prepare(this.#module).then(
      (program) => {
        this.#spare = program;
      },
      () => {}, // The next replacement tries again.
    );
    return spare ?? Program.prepareNow(this.#module);
  }
}
