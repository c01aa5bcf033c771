// Writes a suggested fix into pasted text. The server says where the move stands, so nothing here reads PGN.

/** @import {Fix} from "../types.js" */

/**
 * Where a game stands in a longer text.
 * @typedef {object} GamePlace
 * @property {string} source its own text, within which a fix's line and column count
 * @property {number} line the line on which that begins
 */

/**
 * @param {string} text
 * @param {GamePlace} place
 * @param {Fix} fix
 * @returns {{mended: string, start: number, end: number}} the new text, and where the new move is in it
 */
export function withFix(text, { source, line }, fix) {
  const game = text.indexOf(source, offsetOf(text, line, 1));
  const start = game + offsetOf(source, Number(fix.line), fix.column);
  if (game < 0 || !text.startsWith(fix.written, start)) throw new Error(`${fix.written} is not where it was expected.`);
  const mended = text.slice(0, start) + fix.san + text.slice(start + fix.written.length);
  return { mended, start, end: start + fix.san.length };
}

/**
 * @param {string} text
 * @param {number} line from 1
 * @param {number} column in characters from 1, of which JavaScript counts some as two
 */
function offsetOf(text, line, column) {
  const lines = text.split("\n", line);
  const before = [...(lines.pop() ?? "")].slice(0, column - 1).join("");
  return [...lines, before].join("\n").length;
}
