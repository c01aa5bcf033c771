/** The definition that the editor begins with. */
export const example = `# An id for your game, and the game that it starts from.
[caravan:chess]
title = Caravan Chess
summary = Camels for knights, and a race of the kings.

# A piece is a letter, and its moves in Betza's notation.
customPiece1 = n:C
pieceNames = n:camel
promotionPieceTypes = nbrq

# A king that reaches the far rank wins.
flagPiece = k
flagRegionWhite = *8
flagRegionBlack = *1
`;
