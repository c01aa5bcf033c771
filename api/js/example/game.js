// A game for two on one screen. The widget only draws: every verdict is Arbiter's. See docs/on-the-device.md.

import { load } from "arbiter-rules";
import { Chessboard, INPUT_EVENT_TYPE } from "cm-chessboard";

const output = /** @type {HTMLOutputElement} */ (document.querySelector("output"));
const promotion = /** @type {HTMLSelectElement} */ (document.querySelector("select"));

const arbiter = await load();
let { state } = arbiter.getGameStatus();
const board = new Chessboard(document.querySelector("#board"), {
  position: state.position,
  assetsUrl: "node_modules/cm-chessboard/assets/",
});

/**
 * @param {string} from
 * @param {string} to
 */
function play(from, to) {
  const { legalUci } = arbiter.listLegalMoves({ ...state.resume, fromSquare: from, compact: true });
  const promoting = from + to + promotion.value;
  const move = legalUci.includes(promoting) ? promoting : from + to;
  const reply = arbiter.applyMove({ ...state.resume, move }, { language: navigator.language });
  state = reply.state;
  const ending = state.outcome === "OUTCOME_ONGOING" ? "" : `: ${state.outcome}`;
  output.value = reply.rejection?.localizedMessage ?? `${reply.move?.san}${ending}`;
  return reply.legal;
}

board.enableMoveInput((/** @type {{ type: string, squareFrom: string, squareTo: string }} */ event) => {
  if (event.type === INPUT_EVENT_TYPE.validateMoveInput) return play(event.squareFrom, event.squareTo);
  // The widget has moved one piece. Castling, en passant and promotion change more.
  if (event.type === INPUT_EVENT_TYPE.moveInputFinished) board.setPosition(state.position);
  return true;
});
output.value = "White to move.";
