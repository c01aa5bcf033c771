package audit_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/arbiter/arbiter/rules"
	"github.com/arbiter/arbiter/rules/audit"
	"github.com/arbiter/arbiter/rules/pgn"
)

func TestARecordIsReadAsTheGameInWhichItCastles(t *testing.T) {
	const shuffled, castles = `[FEN "1r1k2r1/pppppppp/8/8/8/8/PPPPPPPP/1R1K2R1 w GBgb - 0 1"] `, "1. Nf3 Nf6 2. e3 e6 3. Be2 Be7 4. "
	own, err := new(rules.Catalog).Load("own.ini", strings.NewReader("[atomic960:chess]\n[iccgiveaway:chess]\n"))
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range []struct {
		name, tag, rest string
		catalog         *rules.Catalog
		variant         string
		assumed, valid  bool
	}{
		{"shuffled rights", "Crazyhouse", shuffled + "1. O-O-O *", nil, "crazyhouse960", true, true},
		{"rights that hold nowhere", "Atomic", `[FEN "3k4/p7/8/8/8/8/P7/3K4 w K - 0 1"] *`, nil, "atomic", false, true},
		{"standard chess means it", "Standard", shuffled + "1. O-O-O *", nil, "standard", false, false},
		{"a file's game is not assumed", "Atomic", shuffled + "1. O-O-O *", own, "atomic", false, false},
		{"giveaway that castles", "Giveaway", castles + "O-O O-O *", nil, "iccgiveaway", true, true},
		{"in UCI", "giveaway", castles + "e1g1 *", nil, "iccgiveaway", true, true},
		{"and then errs", "Giveaway", castles + "O-O Ke6 *", nil, "iccgiveaway", true, false},
		{"giveaway that does not", "Giveaway", castles + "Kf1 *", nil, "antichess", false, true},
		{"castling that is illegal there too", "Giveaway", castles + "O-O-O *", nil, "antichess", false, false},
		{"antichess never castles", "Antichess", castles + "O-O *", nil, "antichess", false, false},
		{"nor is a file's giveaway assumed", "Giveaway", castles + "O-O *", own, "antichess", false, false},
	} {
		t.Run(row.name, func(t *testing.T) {
			tag := pgn.Tag{Name: "Variant", Value: row.tag}
			tree, report, err := audit.Import(t.Context(), `[Variant "`+row.tag+`"] `+row.rest, audit.Options{Catalog: row.catalog})
			assumed := slices.ContainsFunc(report.Warnings, func(w audit.Warning) bool { return w.Code == audit.VariantAssumed })
			if err != nil || report.Variant != row.variant || assumed != row.assumed || (report.Problem == nil) != row.valid {
				t.Fatalf("report = %+v, %v", report, err)
			}
			// The record's own tag may be given again.
			tree.Tags = []pgn.Tag{tag}
			text, err := audit.Export(t.Context(), tree, audit.Options{Catalog: row.catalog})
			if err != nil {
				t.Fatal(err)
			}
			if _, again, _ := audit.Import(t.Context(), text, audit.Options{Catalog: row.catalog}); again.Variant != row.variant || again.Problem != nil {
				t.Errorf("its export reads as %+v", again)
			}
		})
	}
}

func TestATreeIsExportedAsTheGameThatItNames(t *testing.T) {
	const position = "1r1k2r1/pppppppp/8/8/8/8/PPPPPPPP/1R1K2R1 w GBgb - 0 1"
	for variant, want := range map[string]string{"atomic": "Atomic", "atomic960": "Atomic 960", "": "Chess960"} {
		text, err := audit.Export(t.Context(), pgn.Tree{Variant: variant, Position: position}, audit.Options{})
		if err != nil || !strings.Contains(text, `[Variant "`+want+`"]`) {
			t.Errorf("%q is exported as %s, %v, want %s", variant, text, err, want)
		}
	}
}
