// Measures the package beside ffish and chess.js, each in a process of its own. Run `make npm`, then `node measure.js`.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const position = "r1bq1rk1/2p1bppp/p1np1n2/1p2p3/4P3/1BP2N1P/PP1P1PP1/RNBQR1K1 b - - 0 9";
const move = "Na5";
const warmCalls = 500;
/** The peers are only timed, and need fewer. */
const calls = process.argv[2] === "arbiter-rules" ? 100_000 : 1_000;

/**
 * Each library loads, and gives a job: read the position, play the move, and say how the game stands.
 * @type {Record<string, () => Promise<() => unknown>>}
 */
const libraries = {
  async "arbiter-rules"() {
    const arbiter = await (await import("arbiter-rules")).load();
    return () => arbiter.applyMove({ position, move }).legal;
  },
  async ffish() {
    Reflect.deleteProperty(globalThis, "fetch"); // It would fetch its own file, which Node cannot.
    const ffish = createRequire(import.meta.url)("ffish");
    await new Promise((resolve) => {
      ffish.onRuntimeInitialized = resolve;
    });
    return () => {
      const board = new ffish.Board("chess", position);
      const played = board.pushSan(move) && board.fen() && !board.isGameOver();
      board.delete();
      return played;
    };
  },
  async "chess.js"() {
    const { Chess } = await import("chess.js");
    return () => {
      const game = new Chess(position);
      return game.move(move).after && !game.isGameOver();
    };
  },
};

/** @param {() => Promise<() => unknown>} load */
async function measure(load) {
  const megabytes = () => Math.round(process.memoryUsage.rss() / 1e6);
  const began = performance.now();
  const job = await load();
  if (!job()) throw new Error("the move was not played");
  const ready = performance.now() - began;
  for (let i = 0; i < warmCalls; i++) job();

  const times = new Float64Array(calls);
  const memory = [];
  for (let i = 0; i < calls; i++) {
    const start = performance.now();
    job();
    times[i] = performance.now() - start;
    if ((i + 1) % (calls / 5) === 0) memory.push(megabytes());
  }
  return {
    "first answer, ms": Math.round(ready),
    "median, ms": Number(times.sort()[calls / 2]?.toFixed(3)),
    "resident MB at each fifth": memory.join(" "),
  };
}

const asked = libraries[process.argv[2] ?? ""];
if (asked) {
  console.log(JSON.stringify(await measure(asked)));
} else {
  const apart = (/** @type {string} */ name) =>
    JSON.parse(execFileSync(process.execPath, [import.meta.filename, name], { encoding: "utf8" }));
  console.table(Object.fromEntries(Object.keys(libraries).map((name) => [name, apart(name)])));
  const wasm = readFileSync(new URL("generated/arbiter.wasm", import.meta.url));
  const packed = execFileSync("gzip", ["-9"], { input: wasm, maxBuffer: wasm.length });
  console.log(`arbiter.wasm: ${wasm.length} bytes, ${packed.length} gzipped`);
}
