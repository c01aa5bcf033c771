// Writes a suggested fix into a record. The server says where the move stands, so nothing here reads a record.

/** @import {Fix, GameReport} from "../types.js" */

/**
 * @param {string} source one game, within which the fix's line and column count
 * @param {Fix} fix
 */
export function withFix(source, fix) {
  return replaced(source, offsetOf(source, fix), fix);
}

/**
 * Mends one game of many. Others may have the same text, so it is found by the place of its problem.
 * @param {string} pasted
 * @param {GameReport} report with places in that
 * @param {GameReport} alone with places in the game's own text
 * @param {Fix} fix
 */
export function withFixAmongGames(pasted, { source, problem }, alone, fix) {
  // The server counts no byte order mark.
  const text = pasted.replaceAll("\ufeff", "");
  const game = offsetOf(text, problem) - offsetOf(source, alone.problem);
  return replaced(text, game + offsetOf(source, fix), fix);
}

/**
 * @param {string} text
 * @param {number} start
 * @param {Fix} fix
 */
function replaced(text, start, fix) {
  if (!text.startsWith(fix.written, start)) throw new Error(`${fix.written} is not where it was expected.`);
  return text.slice(0, start) + fix.text + text.slice(start + fix.written.length);
}

/**
 * JavaScript counts some characters as two.
 * @param {string} text
 * @param {{line?: string, column?: number}} place both count from 1, and the column in characters
 */
function offsetOf(text, { line, column = 1 } = {}) {
  const lines = text.split("\n", Number(line));
  const before = [...(lines.pop() ?? "")].slice(0, column - 1).join("");
  return [...lines, before].join("\n").length;
}
