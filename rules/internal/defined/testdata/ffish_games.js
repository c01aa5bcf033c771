// Lists the games that are built into Fairy-Stockfish, for children_peers_test.go.
delete globalThis.fetch; // the package would fetch its own file, which Node cannot
const ffish = require('ffish');

ffish.onRuntimeInitialized = () => {
  ffish.loadVariantConfig(''); // it has no games before its first use
  process.stdout.write(ffish.variants());
};
