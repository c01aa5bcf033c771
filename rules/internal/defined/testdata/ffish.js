// Replays games in Fairy-Stockfish for peers_test.go. Reads a list of games as JSON, and writes what it finds at each ply of each.
delete globalThis.fetch; // the package would fetch its own file, which Node cannot
const fs = require('fs');
const ffish = require('ffish');

const listed = (board) => board.legalMoves().split(' ').filter(Boolean).sort();

let reached;

function replay({ id, definition, shuffled, plies }) {
  if (!ffish.variants().split(' ').includes(id)) ffish.loadVariantConfig(definition);
  const [board, reader] = [0, 1].map(() => new ffish.Board(id, ffish.startingFen(id), shuffled));
  const found = [];
  for (const { position, move } of plies) {
    reached = `${position}, before ${move}`;
    const legal = listed(board);
    const plays = legal.includes(move);
    reader.setFen(position);
    const reread = listed(reader);
    found.push({
      position: board.fen(),
      legal,
      reread,
      // For SAN it takes the move back, which can corrupt the hands, so the board that is set up anew is asked.
      san: reread.includes(move) ? reader.sanMove(move) : '',
      // It also calls some endings drawn for lack of material, before it looks for a mate.
      result: legal.length || board.isInsufficientMaterial() ? '*' : board.result(),
    });
    if (!plays) break;
    board.push(move);
  }
  board.delete();
  reader.delete();
  return found;
}

// Left to itself, the package prints its own source and a number.
function replayOrBlame(game) {
  try {
    return replay(game);
  } catch (fault) {
    fs.writeSync(2, `it fails on ${game.id} at ${reached}: ${fault}\n${game.definition}`);
    process.exit(1);
  }
}

ffish.onRuntimeInitialized = () => {
  const { definitions, games } = JSON.parse(fs.readFileSync(0, 'utf8'));
  ffish.loadVariantConfig(definitions);
  process.stdout.write(JSON.stringify(games.map(replayOrBlame)));
};
