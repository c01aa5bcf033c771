package diagram

// Styles are presentation attributes, since many programs that show SVG ignore CSS.
// The playground's board.css and look.css have colors to match.
const (
	frameStyle      = `rx="14" fill="#29323b"`
	labelStyle      = `fill="#cfd6dd"`
	coordinateStyle = labelStyle + ` text-anchor="middle"`
	lastMoveStyle   = `fill="#f5d33f" fill-opacity="0.5"`
	checkStyle      = `fill="#f0301f" fill-opacity="0.75"`
	promotedStyle   = `fill="#ffb300" stroke="#1d2329" stroke-width="2"`
	trayStyle       = `rx="10" fill="#c5cfd3"`
	countStyle      = `fill="#23627d"`
	countTextStyle  = `fill="#fff" text-anchor="middle"`
	whiteStyle      = `fill="#fdfaf2" stroke="#1d2329" color="#1d2329"`
	blackStyle      = `fill="#343c46" stroke="#11151a" color="#cfd6dd"`
	whiteInk        = `fill="#1d2329" text-anchor="middle"`
	blackInk        = `fill="#fdfaf2" text-anchor="middle"`
	badgeStyle      = `rx="8" fill="#c62817"`
	borderStyle     = `fill="none" stroke="#b9770e" stroke-width="4" stroke-linecap="square"`
	whiteTurnStyle  = `fill="#fdfaf2" stroke="#cfd6dd" stroke-width="2"`
	blackTurnStyle  = `fill="#11151a" stroke="#cfd6dd" stroke-width="2"`
)

// The styles of a game's own look.
const (
	woodStyle           = `fill="#e9c47f"`
	ruledStyle          = `fill="none" stroke="#5b3d17" stroke-width="2.5" stroke-linecap="round"`
	riverStyle          = `fill="#5b3d17" font-family="serif" text-anchor="middle"`
	lastMoveOnWoodStyle = `fill="#2e8b57" fill-opacity="0.35"`
	woodenTurnStyle     = `fill="#e9c47f" stroke="#cfd6dd" stroke-width="2"`
	writingStyle        = `fill="currentColor" font-family="serif" text-anchor="middle"`

	blackWriting, redWriting, blueWriting = "#1d1a16", "#b3201a", "#14569c"
)

// surface is the look of what the pieces stand on.
type surface struct{ light, dark, region string }

var (
	chessboard = surface{
		light:  `fill="#ece5d3"`,
		dark:   `fill="#7f9aa8"`,
		region: `fill="#ffc23d" fill-opacity="0.32" stroke="#b9770e" stroke-width="4"`,
	}
	grass = surface{
		light:  `fill="#62aa68"`,
		dark:   `fill="#559d5d"`,
		region: `fill="#fff" fill-opacity="0.15" ` + pitchLine,
	}
)

const pitchLine = `stroke="#eaf4eb" stroke-width="4"`
