// These tests run in an app that has installed the archive, and built vite/. See .ci/npm.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { after, test } from "node:test";
import { chromium } from "playwright-core";

// As some file servers do, this one lacks the type of .wasm.
const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
const server = createServer(async (request, response) => {
  const { pathname } = new URL(request.url, "http://app");
  const content = await readFile(join(import.meta.dirname, pathname)).catch(() => null);
  response.writeHead(content ? 200 : 404, { "Content-Type": types[extname(pathname)] ?? "text/plain" }).end(content);
}).listen(0, "127.0.0.1");
await once(server, "listening");
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
after(() => Promise.all([browser.close(), server.close()]));

async function open(t, path) {
  const page = await browser.newPage({ locale: "de" });
  page.setDefaultTimeout(60_000);
  page.on("pageerror", (error) => t.diagnostic(error.stack));
  t.after(() => page.close());
  await page.goto(`http://127.0.0.1:${server.address().port}/${path}`);
  return page;
}

const says = (page, text) => page.locator("output", { hasText: text }).waitFor();

test("the example plays a game with no bundler and the network off", async (t) => {
  const page = await open(t, "index.html");
  await says(page, "White to move.");
  await page.locator("#wk").waitFor({ state: "attached" });
  await page.context().setOffline(true);

  const piece = (name, square) => page.locator(`[data-piece="${name}"][data-square="${square}"]`).first().waitFor();
  for (const [name, from, to, verdict, endsOn = to] of [
    ["wn", "g1", "g3", "Springer", "g1"],
    ["wp", "f2", "f3", "f3"],
    ["bp", "e7", "e5", "e5"],
    ["wp", "g2", "g4", "g4"],
    ["bq", "d8", "h4", "Qh4#: OUTCOME_BLACK_WINS"],
  ]) {
    await page.dragAndDrop(`rect[data-square="${from}"]`, `rect[data-square="${to}"]`, { force: true, steps: 4 });
    await says(page, verdict);
    await piece(name, endsOn);
  }
  assert.deepEqual(await page.evaluate(() => ["Go", "fs", "process", "path", "device"].filter((n) => n in window)), []);
});

test("a page's main thread answers at once after a crash", async (t) => {
  const page = await open(t, "index.html");
  const outcome = await page.evaluate(async () => {
    const arbiter = await (await import("arbiter-rules")).load();
    // Go calls this in the middle of its reply, and cannot survive an exception from it.
    const { decode } = TextDecoder.prototype;
    TextDecoder.prototype.decode = () => {
      TextDecoder.prototype.decode = decode;
      throw new RangeError();
    };
    try {
      return arbiter.getGameStatus();
    } catch (error) {
      return [error.status, arbiter.applyMove({ move: "e4" }).legal];
    }
  });
  assert.deepEqual(outcome, [500, true]);
});

test("a Vite build runs, in the page and in a worker", async (t) => {
  const page = await open(t, "vite/dist/index.html");
  assert.equal(await page.locator("output").textContent(), "COLOR_BLACK <svg standard UNKNOWN_VARIANT 30");
});
