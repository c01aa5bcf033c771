// Asks Fairy-Stockfish, for material_peers_test.go, which of some positions both sides lack the material to win.
delete globalThis.fetch; // the package would fetch its own file, which Node cannot
const fs = require('fs');
const ffish = require('ffish');

ffish.onRuntimeInitialized = () => {
  const { definitions, positions } = JSON.parse(fs.readFileSync(0, 'utf8'));
  ffish.loadVariantConfig('');
  const boards = {};
  const drawn = positions.map(([id, position]) => {
    if (!boards[id] && !ffish.variants().split(' ').includes(id)) ffish.loadVariantConfig(definitions[id]);
    boards[id] ??= new ffish.Board(id);
    boards[id].setFen(position);
    return boards[id].isInsufficientMaterial();
  });
  process.stdout.write(JSON.stringify(drawn));
};
