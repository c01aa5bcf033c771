// Opens a game from what a link or a file holds, and puts it back in that form.

import { findingText, outcomeOf } from "../words.js";
import { Game } from "./game.js";
import { treeOf } from "./tree.js";

/** @import {Api} from "../network/api.js" */
/** @import {Ending, GameFields, GameReport, GameTree, Variant} from "../types.js" */

/**
 * A game as its moves, or, with its notes, as a tree or as PGN.
 * @typedef {GameFields & {tree?: GameTree, pgn?: string, ending?: Ending}} SavedGame
 */

/**
 * @param {Api} api
 * @param {SavedGame} saved
 * @returns {Promise<{game: Game, remarks: string[]}>} the game at its end, and what was odd about it
 */
export async function openGame(api, { tree, pgn, ending, ...fields }) {
  // Only PGN brings back a tree's moves as the server writes them.
  const text = tree ? (await api.exportGame(tree, fields.definition)).pgn : pgn;
  const { game, report } = text
    ? await openPgn(
        api,
        { pgn: text, variant: fields.variant, definition: fields.definition },
        tree && { playOn: fields.playOn, tags: tree.tags ?? {} },
      )
    : { game: await openMoves(api, fields), report: undefined };

  const remarks = (report?.warnings ?? game.state.warnings).map((warning) => warning.message);
  if (report?.problem) remarks.unshift(`The game is open as far as it is legal. ${findingText(report.problem)}`);
  if (ending) await game.end(ending);
  return { game, remarks };
}

/**
 * @param {Api} api
 * @param {Parameters<Api["importGame"]>[0]} request
 * @param {{playOn?: boolean, tags?: Record<string, string>}} own what a link says in place of the PGN. A record may go
 *   on after a draw that nobody noticed.
 * @returns {Promise<{game: Game, report: GameReport}>}
 */
export async function openPgn(api, request, { playOn, tags } = { playOn: true }) {
  const { game: tree, report } = await api.importGame(request);
  if (report.problem && !report.position) throw new Error(report.problem.message);
  const start = { variant: tree.variant, definition: request.definition, position: tree.position, playOn };
  const game = new Game(api, await variantOf(api, start), start, treeOf(tree), tags ?? tree.tags ?? {});
  await game.view(game.last);

  // A penalty score such as 1/2-0 is only in the tag.
  const result = tree.result === "*" ? tree.tags?.Result : tree.result;
  if (result && /\d/.test(result) && result !== game.result && !report.problem) {
    game.ending = { result, state: { ...game.finalState, outcome: outcomeOf(result) } };
  }
  return { game, report };
}

/**
 * @param {Api} api
 * @param {GameFields} fields
 */
async function openMoves(api, fields) {
  const variant = await variantOf(api, fields);
  const root = treeOf({ nodes: [] });
  if (fields.moves?.length) root.addLine((await api.replayGame(fields)).plies);
  const game = new Game(api, variant, fields, root, {});
  await game.view(game.last);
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
  const { tree, start, ending, last, root } = game;
  const hasNotes = [root, ...last.path].some(({ notes }) => Object.values(notes).some((note) => note?.length));
  const isBare = !hasNotes && !ending?.result && tree.nodes.length === last.ply && Object.keys(game.tags).length === 0;
  if (isBare) return { ...start, moves: last.moves, ending: ending?.event };
  const { variant, definition, playOn } = start;
  return {
    variant,
    definition,
    playOn,
    tree: { ...tree, result: ending?.result && tree.result },
    ending: ending?.event,
  };
}
