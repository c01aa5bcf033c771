// Asks Fairy-Stockfish, for material_peers_test.go, which of some positions both sides lack the material to win.
delete globalThis.fetch; // the package would fetch its own file, which Node cannot
const fs = require('fs');
const ffish = require('ffish');

ffish.onRuntimeInitialized = () => {
  const known = ffish.variants().split(' ');
  const boards = {};
  const drawn = JSON.parse(fs.readFileSync(0, 'utf8')).map(([id, position]) => {
    if (!known.includes(id)) return false;
    boards[id] ??= new ffish.Board(id);
    boards[id].setFen(position);
    return boards[id].isInsufficientMaterial();
  });
  process.stdout.write(JSON.stringify(drawn));
};
