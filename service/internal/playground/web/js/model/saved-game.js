// Opens a game from what a link or a file holds, and puts it back in that form.

import { findingText } from "../words.js";
import { cutIn, omissionOf } from "./cut.js";
import { Game } from "./game.js";
import { judgeParts } from "./judge-parts.js";
import { recallNotation } from "./notation.js";
import { receivedAt } from "./receipts.js";
import { wall } from "./selection.js";
import { treeOf } from "./tree.js";

/** @import {Api} from "../network/api.js" */
/** @import {Cut} from "./cut.js" */
/** @import {Ending, GameFields, GameReport, GameTree, Move, Reading, Variant} from "../types.js" */

/**
 * A game as its moves, or, with its notes, as a tree or as PGN.
 * @typedef {GameFields & {tree?: GameTree, pgn?: string, reading?: Reading, ending?: Ending, cut?: Cut}} SavedGame
 */

/**
 * @param {Api} api
 * @param {SavedGame} saved
 * @returns {Promise<{game: Game, remarks: string[]}>} the game at its end, and what was odd about it
 */
export async function openGame(api, { ending, ...saved }) {
  const { game, report } = await openAnyForm(api, saved);
  const ofRecord = game.variant.notations.find((name) => name === saved.reading?.notation);
  await game.setNotation(ofRecord ?? recallNotation(game.variant));

  const remarks = (report?.warnings ?? game.state.warnings).map(findingText);
  if (report?.problem) remarks.unshift(`The game is open as far as it is legal. ${findingText(report.problem)}`);
  if (game.cut) remarks.push(omissionOf(game));
  if (ending) await game.end(ending);
  return { game, remarks };
}

/**
 * @param {Api} api
 * @param {SavedGame} saved
 * @returns {Promise<{game: Game, report?: GameReport}>}
 */
async function openAnyForm(api, { tree, pgn, reading, cut, ...fields }) {
  if (tree?.nodes?.some(receivedAt)) return { game: await openParts(api, fields, tree, cut) };
  // Only PGN brings back a tree's moves as the server writes them.
  const text = tree ? (await api.exportGame(tree, fields.definition)).pgn : pgn;
  return text
    ? openPgn(
        api,
        { ...reading, pgn: text, variant: fields.variant, definition: fields.definition },
        tree && { playOn: fields.playOn, tags: tree.tags ?? {}, cut },
      )
    : { game: await openMoves(api, fields) };
}

/**
 * @param {Api} api
 * @param {Parameters<Api["importGame"]>[0]} request
 * @param {{playOn?: boolean, tags?: Record<string, string>, cut?: Cut}} own what a link says in place of the PGN.
 *   A record may go on after a draw that nobody noticed.
 * @returns {Promise<{game: Game, report: GameReport}>}
 */
export async function openPgn(api, request, { playOn, tags, cut } = { playOn: true }) {
  const { game: tree, report, gameOver } = await api.importGame(request);
  if (report.problem && !report.position) throw new Error(report.problem.message);
  const start = { variant: tree.variant, definition: request.definition, position: tree.position, playOn };
  const game = new Game(api, await variantOf(api, start), start, treeOf(tree), tags ?? tree.tags ?? {});
  await game.view(game.last);
  game.cut = cut ?? cutIn(report);
  game.takeResult(tree, gameOver);
  return { game, report };
}

/**
 * @param {Api} api
 * @param {GameFields} fields
 */
async function openMoves(api, fields) {
  const variant = await variantOf(api, fields);
  // A comma parts two moves, unless it leads to the duck's square.
  const hasDuck = variant.pieces.some(({ letter }) => letter === wall);
  const moves = fields.moves?.flatMap((text) => text.match(hasDuck ? /[^,]+(,[^,]+)?/g : /[^,]+/g) ?? []) ?? [];
  const nodes = moves.map((uci, parent) => ({ parent, move: /** @type {Move} */ ({ uci }) }));
  if (nodes.some(receivedAt)) return openParts(api, fields, { variant: variant.id, position: fields.position, nodes });
  const root = treeOf({ nodes: [] });
  if (moves.length > 0) root.addLine((await api.replayGame({ ...fields, moves })).plies);
  const game = new Game(api, variant, fields, root, {});
  await game.view(game.last);
  return game;
}

/**
 * Opens a game in which pieces arrive.
 * @param {Api} api
 * @param {GameFields} fields
 * @param {GameTree} tree
 * @param {Cut} [cut]
 */
async function openParts(api, { definition, playOn }, tree, cut) {
  const start = { variant: tree.variant, definition, position: tree.position, playOn };
  const root = treeOf(tree);
  const gameOver = await judgeParts(api, start, root, tree);
  const game = new Game(api, await variantOf(api, start), start, root, tree.tags ?? {});
  await game.view(game.last);
  game.cut = cut;
  if (tree.result) game.takeResult(tree, gameOver);
  return game;
}

/**
 * @param {Api} api
 * @param {GameFields} fields
 */
async function variantOf(api, { variant, definition }) {
  if (!definition) return (await api.getVariant(variant)).variant;
  const { variants, problems } = await api.checkDefinition(definition);
  // A sound section could be played beside a bad one, but its game could not be saved.
  if (problems[0]) throw new Error(`Line ${problems[0].line} of the definition: ${problems[0].message}`);
  // Which section a name picks is for the server to say.
  const { state } = await api.listLegalMoves({ variant, definition });
  return /** @type {Variant} */ (variants.find(({ id }) => id === state.variant));
}

/**
 * @param {Game} game
 * @returns {SavedGame} the moves alone, if they are all that there is
 */
export function savedOf(game) {
  const { tree, start, ending, last, root, recorded, cut } = game;
  const hasNotes = [root, ...last.path].some(({ notes }) => Object.values(notes).some((note) => note?.length));
  const isBare = !hasNotes && !recorded && tree.nodes.length === last.ply && Object.keys(game.tags).length === 0;
  if (isBare) return { ...start, moves: last.moves, ending: ending?.event };
  const { variant, definition, playOn } = start;
  return {
    variant,
    definition,
    playOn,
    tree: { ...tree, result: recorded?.result },
    cut,
    ending: ending?.event,
  };
}
