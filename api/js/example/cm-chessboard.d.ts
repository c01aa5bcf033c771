// The widget comes without types.
declare module "cm-chessboard";
