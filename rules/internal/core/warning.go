package core

import "fmt"

// Warning tells of something that Parse mended.
type Warning struct {
	Code, Message string
	HoldsIn       string // the id of a game in which nothing would need mending
}

// The codes of warnings.
const (
	FieldsAssumed    = "fields_assumed"
	RightsDropped    = "rights_dropped"
	EnPassantDropped = "en_passant_dropped"
)

// assumeFields returns the warning for a position that stops after one, two or three fields.
func assumeFields(given int) Warning {
	missing := [...]string{
		1: "side to move, rights or en passant square: White moves, with no rights",
		2: "rights or en passant square: there are taken to be none",
		3: "en passant square: there is taken to be none",
	}
	return Warning{Code: FieldsAssumed, Message: "The position gives no " + missing[given] + "."}
}

// DropRights returns the warning for some letters of the rights field, in a game that has rights or in one that has none.
func (v *Variant) DropRights(letters []byte, hasRights bool) Warning {
	why := "the pieces that would hold them are not at home"
	if !hasRights {
		why = v.Name + " has none"
	}
	return Warning{Code: RightsDropped, Message: fmt.Sprintf("The rights %s were dropped: %s.", Quote(string(letters)), why)}
}
