// The parts of the API's JSON that the playground reads. /openapi.json describes all of it.

/** @typedef {"COLOR_WHITE" | "COLOR_BLACK"} Color */

/**
 * @typedef {object} Variant
 * @property {string} id
 * @property {string} name
 * @property {string[]} aliases
 * @property {string} group
 * @property {string} definition
 * @property {string} summary
 * @property {string[]} rules
 * @property {number} files
 * @property {number} ranks
 * @property {{letter: string, name: string, moves: string, drawing: string}[]} pieces
 * @property {string[]} notations
 * @property {boolean} hasHands
 * @property {boolean} hasBall
 * @property {{name: string, squares: string[]}[]} regions
 * @property {[white: string, black: string]} sideNames
 * @property {string[]} nativeNames
 * @property {string[]} notationsByPly
 * @property {string[]} receivable
 * @property {string[]} winClaims
 * @property {Look} [traditionalLook]
 */

/**
 * A board and pieces with characters. A piece's place is 100 by 100.
 * @typedef {object} Look
 * @property {string} lines
 * @property {string[]} river
 * @property {Record<string, Face>} faces
 * @property {boolean} pointed
 * @property {string[]} whiteFiles
 * @property {string[]} blackFiles
 * @property {string[]} ranks
 */

/** @typedef {{section: string, line: number, message: string}} Remark */

/** @typedef {{variants: Variant[], problems: Remark[], warnings: Remark[]}} Verdict */

/** @typedef {{drawing: string, characters: string, color: string, size: number}} Face */

/**
 * The fields by which every request names a game.
 * @typedef {object} GameFields
 * @property {string} variant
 * @property {string} [definition] a game of the user's own, of which `variant` picks a section
 * @property {string} [position]
 * @property {string[]} [moves]
 * @property {boolean} [playOn]
 * @property {string[]} [received]
 * @property {string} [notation]
 */

/**
 * @typedef {object} Move
 * @property {string} uci
 * @property {string} san
 * @property {string} kind
 * @property {string} piece
 * @property {string} promotion
 * @property {string} fromSquare
 * @property {string} toSquare
 * @property {string[]} squares
 */

/**
 * @typedef {object} Board
 * @property {Record<string, string>} pieces
 * @property {Record<string, number>} hands
 * @property {string[]} promoted
 * @property {number} [whiteChecks]
 * @property {number} [blackChecks]
 */

/**
 * A state as it comes when the request has includeBoard, which ours all have.
 * @typedef {object} GameState
 * @property {string} variant
 * @property {string} position
 * @property {Color} turn
 * @property {boolean} check
 * @property {string} outcome
 * @property {string} termination
 * @property {string[]} claimableDraws
 * @property {string[]} claimableWins
 * @property {{limit: number, plies: number}} [counting]
 * @property {GameFields} [resume]
 * @property {{message: string}[]} warnings
 * @property {{phase: string, ball: string, whiteGoals: number, blackGoals: number}} [football]
 * @property {Board} board
 */

/** @typedef {{square: string, piece: string}} Change */

/** @typedef {{state: GameState, legalMoves: Move[]}} Standing */

/** @typedef {{message: string, localizedMessage: string, squares: string[]}} Rejection */

/** @typedef {{event: string, color?: Color}} Ending */

/** @typedef {{comment?: string, commentBefore?: string, nags?: number[], clock?: string}} Notes */

/** @typedef {Notes & {parent: number, move: Move, position?: string, label?: string}} GameNode */

/**
 * A game with its notes and variations.
 * @typedef {object} GameTree
 * @property {string} variant
 * @property {string} [position]
 * @property {Record<string, string>} [tags]
 * @property {string} [result]
 * @property {string} [comment]
 * @property {GameNode[]} nodes
 */

/** @typedef {{pieceLetters?: string, notation?: string}} Reading how the moves of a record are written */

/** @typedef {{ply: number, moveLabel: string, written: string, text: string, line: string, column: number}} Fix */

/**
 * A problem with a record, or a warning about it.
 * @typedef {object} Finding
 * @property {string} message
 * @property {number} [ply]
 * @property {string} [move]
 * @property {string} [moveLabel]
 * @property {string} [position] where a variation goes wrong
 * @property {Fix[]} [fixes]
 * @property {string} [line]
 * @property {number} [column]
 * @property {Rejection} [rejection]
 */

/**
 * @typedef {object} GameReport
 * @property {number} number
 * @property {string} line
 * @property {Record<string, string>} tags
 * @property {string} variant
 * @property {string} position
 * @property {string} source
 * @property {Finding} [problem]
 * @property {Finding[]} warnings
 */

/** @typedef {{games: number, valid: number, invalid: number, withWarnings: number}} Summary */

export {};
