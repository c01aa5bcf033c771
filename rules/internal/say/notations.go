package say

// The notations of shogi and xiangqi.
var (
	NotInNotation    = sentence("not_in_notation", `"{text}" is not a move on this board. Write one in the form of {moves}.`)
	NoneFits         = sentence("none_fits", `{color} has no piece that fits "{text}".`)
	SeveralFit       = sentence("several_fit", `"{text}" fits more than one {piece}: say whether it is the one on {squares}.`)
	NothingToRetake  = sentence("nothing_to_retake", `"{text}" takes the piece that has just moved, and there is none there.`)
	NothingToCapture = sentence("nothing_to_capture", `"{text}" is written as a capture, but {square} is empty.`)
	UnwrittenCapture = sentence("unwritten_capture", `"{text}" is written as a move to an empty square, but a piece stands on {square}.`)
	LegalFromZero    = sentence("legal_from_zero", "The move would be legal with ranks counted from 0, as in the notation ucci.")
)
