package chess

import (
	"github.com/arbiter/arbiter/rules/internal/bitboard"
	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/say"
)

// Standard returns chess by the FIDE Laws.
func Standard() *core.Variant {
	v := orthodox()
	v.ID, v.Name = "standard", "Standard"
	v.Group, v.UnderLaws = core.GroupChess, true
	v.Aliases = []string{"chess", "standard chess", "From Position", "normal", "classical", "orthodox"}
	v.Summary = "Chess by the FIDE Laws."
	v.Rules = []string{
		"Checkmate the enemy king to win. No move may leave your own king in check.",
		"A king and a rook that have never moved may castle, if the squares between them are empty and the king is not in check, does not cross an attacked square and does not land on one.",
		"A pawn that has just stepped two squares may be captured en passant, as if it had stepped one.",
		"A pawn on the last rank becomes a queen, rook, bishop or knight.",
		"Stalemate, too little material to mate, a position that occurs five times, and 75 moves with no capture or pawn move all draw the game.",
		"A player may claim a draw when a position occurs three times, or after 50 moves with no capture or pawn move.",
		"A dead position, from which no series of moves can mate, is drawn too.",
	}
	v.shuffledAs = "chess960"
	return v.build()
}

// orthodox returns the rules from which every variant sets out.
func orthodox() *variant {
	return &variant{
		Variant: core.Variant{
			Dialect: core.Dialect{
				WholeFEN: true, NoEmptyHands: true, BarePawnDrops: true,
				PieceBeforeForm: true, NotesPattern: true, OnlyPawnsPromote: true,
			},
			Unlettered: core.Pawn,
			Group:      core.GroupAims,
			History:    core.FIDEHistory,
			Size:       core.Size{Files: 8, Ranks: 8},
			Start:      "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
			Pieces: [core.RoleLimit]core.PieceInfo{
				core.King:   {Name: "king", Kind: "king", Pattern: say.KingMoves},
				core.Queen:  {Name: "queen", Kind: "queen", Pattern: say.QueenMoves},
				core.Rook:   {Name: "rook", Kind: "rook", Pattern: say.RookMoves},
				core.Bishop: {Name: "bishop", Kind: "bishop", Pattern: say.BishopMoves},
				core.Knight: {Name: "knight", Kind: "knight", Pattern: say.KnightMoves},
				core.Pawn:   {Name: "pawn", Kind: "pawn", Pattern: say.PawnMoves},
			},
		},
		doubleSteps:  [2]bitboard.Set{bitboard.Rank(1), bitboard.Rank(6)},
		enPassant:    true,
		promotions:   core.Roles(core.Queen, core.Rook, core.Bishop, core.Knight),
		castling:     &castling{kingFrom: 4, kingTo: [2]int{6, 2}, rookTo: [2]int{5, 3}},
		cannotWin:    cannotMate,
		readRight:    readCastlingRight,
		appendRights: appendCastlingRights,
		validate:     oneKingEach,
	}
}

// cannotMate reports whether no series of moves, however helpful, lets a side's material mate.
func cannotMate(p *Position, c core.Color) bool {
	army, r := p.army(c), &p.roles
	switch {
	case army&(r[core.Pawn]|r[core.Rook]|r[core.Queen]) != 0:
		return false
	case army&r[core.Knight] != 0:
		// A lone knight needs the enemy king hemmed in by a piece that cannot then capture it.
		return army.Single() && p.army(c.Other())&^r[core.Queen] == 0
	case army != 0:
		return r[core.Bishop].OneColor() && r[core.Pawn]|r[core.Knight] == 0
	}
	return true
}
