// The package's interface, on any platform. index.d.ts documents it.

import { Engine } from "./engine.js";

/** @import { Arbiter, CallOptions, Status, WasmSource } from "./index.js" */

export class ArbiterError extends Error {
  /**
   * @param {number} status
   * @param {Status} body
   */
  constructor(status, body) {
    super(body.message);
    this.name = "ArbiterError";
    this.status = status;
    this.body = body;
    this.code = body.code;
    this.details = body.details;
    this.reason = body.details[0]?.reason;
  }
}

/**
 * @param {WasmSource} source
 * @returns {Promise<Arbiter>}
 */
export async function start(source) {
  if (typeof WebAssembly === "undefined") throw new Error("arbiter-rules needs WebAssembly, which this platform lacks");
  const engine = await Engine.start(await compile(source));
  const methods = engine.rpcs.map((rpc) => [rpc.charAt(0).toLowerCase() + rpc.slice(1), call.bind(null, engine, rpc)]);
  return { ...Object.fromEntries(methods), fetch: respond.bind(null, engine) };
}

/** @param {WasmSource} source */
async function compile(source) {
  if (source instanceof WebAssembly.Module) return source;
  if (typeof source !== "string" && !(source instanceof URL)) return WebAssembly.compile(source);
  const response = await fetch(source);
  if (!response.ok) throw new Error(`arbiter-rules could not fetch ${source}: status ${response.status}`);
  // compileStreaming would refuse a file server that does not know the type of .wasm.
  return WebAssembly.compile(await response.arrayBuffer());
}

const encoder = new TextEncoder();

/**
 * @param {Engine} engine
 * @param {string} rpc
 * @param {object} request
 * @param {CallOptions} [options]
 * @returns {unknown}
 */
function call(engine, rpc, request = {}, options = undefined) {
  const json = encoder.encode(JSON.stringify(request));
  const language = String(options?.language ?? "");
  const { status, body, headers } = engine.ask((device) => device.call(rpc, json, language));
  if (status !== 200) throw new ArbiterError(status, JSON.parse(body));
  return headers["Content-Type"] === "application/json" ? JSON.parse(body) : body;
}

/**
 * @param {Engine} engine
 * @param {RequestInfo | URL} input
 * @param {RequestInit} [init]
 */
async function respond(engine, input, init) {
  const request = new Request(input, init);
  const sent = new Uint8Array(await request.arrayBuffer());
  request.signal.throwIfAborted();
  const { pathname, search } = new URL(request.url);
  const head = request.method === "HEAD";
  const language = request.headers.get("Accept-Language") ?? "";
  const { status, body, headers } = engine.ask((device) =>
    device.fetch(head ? "GET" : request.method, pathname + search, sent, language),
  );
  return new Response(head ? null : body, { status, headers });
}
