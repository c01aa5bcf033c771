// Asks Fairy-Stockfish, for material_peers_test.go, which of some positions both sides lack the material to win.
delete globalThis.fetch; // the package would fetch its own file, which Node cannot
const fs = require('fs');
const ffish = require('ffish');

ffish.onRuntimeInitialized = () => {
  const { id, positions } = JSON.parse(fs.readFileSync(0, 'utf8'));
  const board = new ffish.Board(id);
  const drawn = positions.map((position) => {
    board.setFen(position);
    return board.isInsufficientMaterial();
  });
  process.stdout.write(JSON.stringify(drawn));
};
