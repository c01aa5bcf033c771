// These tests run in an app that has installed the archive. See .ci/npm.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { ArbiterError, load } from "arbiter-rules";

const wasmURL = new URL(import.meta.resolve("arbiter-rules/arbiter.wasm"));
const wasm = readFileSync(wasmURL);
const module = await WebAssembly.compile(wasm);

/** Loads the package, and also gives the instances that it makes. */
async function loadWatched(t) {
  const instantiate = t.mock.method(WebAssembly, "instantiate");
  const arbiter = await load({ wasm: module });
  const [{ exports }] = await Promise.all(instantiate.mock.calls.map((call) => call.result));
  return { arbiter, memory: exports.mem };
}

const globals = Object.getOwnPropertyNames(globalThis);
const arbiter = await load();
const answers = (judge) => assert.equal(judge.applyMove({ move: "e2e4" }).move.san, "e4");

test("the download is at most 3 MB", () => {
  const { length } = execFileSync("gzip", ["-9"], { input: wasm, maxBuffer: wasm.length });
  assert.ok(length <= 3_000_000, `${length} bytes`);
});

test("no global is added", () => {
  assert.deepEqual(Object.getOwnPropertyNames(globalThis), globals);
});

test("the file may be given by its path, address or bytes", async () => {
  for (const source of [fileURLToPath(wasmURL), wasmURL.href, wasm]) answers(await load({ wasm: source }));
});

test("a refusal is a reply, in the language that is asked for", () => {
  const { legal, rejection } = arbiter.applyMove({ moves: ["e4"], move: "Ke7" }, { language: "de" });
  assert.equal(legal, false);
  assert.match(rejection.localizedMessage, /Bauer/);
});

test("calls that use goroutines or search are synchronous too", () => {
  const { summary } = arbiter.checkGames({ pgn: "1. e4 e5 *\n\n1. e4 e5 2. Ke3 *\n\n".repeat(400) });
  assert.deepEqual([summary.games, summary.valid], [800, 400]);
  const { game } = arbiter.importGame({ pgn: "1. e4 (1. d4) e5 *" });
  assert.match(arbiter.exportGame({ game }).pgn, /1\. e4 \(1\. d4\) 1\.\.\. e5/);
  assert.equal(arbiter.getWinnability({ color: "COLOR_WHITE" }).winnability, "WINNABILITY_WINNABLE");
});

test("a diagram is the image itself", () => {
  assert.match(arbiter.renderDiagram({ variant: "shogi" }), /^<svg /);
});

test("an error is thrown with the body that fetch gives", async () => {
  const response = await arbiter.fetch("http://arbiter/v1/variants/go");
  const body = await response.json();
  assert.equal(response.status, 404);
  assert.throws(() => arbiter.getVariant({ id: "go" }), ArbiterError);
  assert.throws(() => arbiter.getVariant({ id: "go" }), { status: 404, reason: "UNKNOWN_VARIANT", body, ...body });
});

test("fetch takes a Request, a HEAD and a signal", async () => {
  const request = new Request("https://any.example/v1/moves:apply", { method: "POST", body: '{"move": "e4"}' });
  assert.equal((await (await arbiter.fetch(request)).json()).legal, true);
  const head = await arbiter.fetch(new URL("http://arbiter/v1/variants/standard"), { method: "HEAD" });
  assert.deepEqual([head.status, await head.text()], [200, ""]);
  await assert.rejects(arbiter.fetch("http://arbiter/v1/variants", { signal: AbortSignal.abort() }), {
    name: "AbortError",
  });
});

for (const [name, request, status] of [
  ["a lone surrogate", { move: "\ud800" }, 400],
  ["an unknown field", { fen: "" }, 400],
  ["null", null, 400],
  ["too many moves", { moves: Array(500_000).fill("e4") }, 400],
  ["a body past the limit", { move: "e".repeat(20 << 20) }, 413],
]) {
  test(`${name} is refused, and spoils nothing`, () => {
    assert.throws(() => arbiter.applyMove(request), { name: "ArbiterError", status });
    answers(arbiter);
  });
}

test("the end of the stack spoils only its own call", (t) => {
  const descend = () => descend() + 1;
  // Go calls this in the middle of its reply.
  const decode = t.mock.method(TextDecoder.prototype, "decode");
  for (let i = 0; i < 3; i++) {
    decode.mock.mockImplementationOnce(descend);
    assert.throws(() => arbiter.getGameStatus(), { status: 500, message: /RangeError/ });
    answers(arbiter);
  }
});

test("the end of memory spoils only its own call", async (t) => {
  t.mock.method(console, "log", () => {});
  t.mock.method(console, "warn", () => {});
  const { arbiter, memory } = await loadWatched(t);
  const pages = 65_536;
  // Go asks for pages beyond those that it knows of, and there are none left.
  memory.grow(pages - memory.buffer.byteLength / 65_536);
  assert.throws(() => arbiter.checkGames({ pgn: `{${"x".repeat(4e6)}} *` }), { status: 500, code: 13 });
  answers(arbiter);
});

test("memory is flat, though the event loop never turns", async (t) => {
  const { arbiter, memory } = await loadWatched(t);
  const sizeAfter = (calls) => {
    for (let i = 0; i < calls; i++) arbiter.applyMove({ move: "e4", compact: true });
    return memory.buffer.byteLength;
  };
  const warm = sizeAfter(5_000);
  assert.ok(sizeAfter(20_000) <= warm + (4 << 20));
});
