package betza

import (
	"fmt"
	"strings"
	"testing"
)

func TestDirectionsPickSteps(t *testing.T) {
	for text, want := range map[string]string{
		"fW":    "{0 1}",
		"fsW":   "{0 1} {-1 0} {1 0}",
		"vD":    "{0 2} {0 -2}",
		"fF":    "{-1 1} {1 1}",
		"lbF":   "{-1 -1}",
		"frblF": "{1 1} {-1 -1}",
		"fN":    "{-1 2} {1 2}",
		"fsN":   "{-2 1} {2 1}",
		"fhN":   "{-1 2} {1 2} {-2 1} {2 1}",
		"lfN":   "{-1 2}",
		"flN":   "{-2 1}",
		"hrN":   "{1 2} {-2 1} {2 -1} {-1 -2}",
		"bC":    "{-1 -3} {1 -3}",
		"fK":    "{0 1} {-1 1} {1 1}",
	} {
		terms, err := Parse(text)
		if err != nil || len(terms) != 1 || fmt.Sprint(terms[0].Steps) != "["+want+"]" {
			t.Errorf("%s = %v, %v, want the steps %s", text, terms, err, want)
		}
	}
}

func TestMovesInWords(t *testing.T) {
	for text, want := range map[string]string{
		"":       "does not move",
		"icW":    "does not move",
		"K":      "steps one square in any direction",
		"R1":     "steps one square along a rank or file",
		"W0":     "slides any distance along a rank or file",
		"fmWfcF": "steps one square forward, without capturing; or steps one square diagonally forward, only to capture",
		"B3":     "slides up to 3 squares diagonally",
		"NN":     "jumps two squares one way and one across in any direction, again and again in one line",
		"vD2":    "jumps two squares forward or backward, up to 2 times in one line",
		"fsZ":    "jumps three squares one way and two across mainly left and forward or mainly right and forward",
		"nA":     "goes two squares diagonally over an empty one",
		"ifnD":   "goes two squares forward over an empty one, from a double-step square and without capturing",
		"cpR":    "slides any distance along a rank or file, over exactly one piece, only to capture",
		"gQ":     "slides any distance in any direction, over exactly one piece and landing just behind it",
	} {
		if terms, err := Parse(text); err != nil || Words(terms) != want {
			t.Errorf("%s = %q, %v, want %q", text, Words(terms), err, want)
		}
	}
}

func TestWhatIsNotReadIsRefused(t *testing.T) {
	for text, cause := range map[string]string{
		"Wf":                             "no atom",
		"X":                              "none of the atoms",
		"oR":                             "none of the atoms",
		"nC":                             "only on a single N, A, D or Z",
		"nNN":                            "only on a single N, A, D or Z",
		"pN":                             "must be a rider",
		"hN":                             "no step",
		strings.Repeat("W", maxLength+1): "more than 64",
	} {
		if _, err := Parse(text); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: error = %v, want %q", text, err, cause)
		}
	}
}
