package formats

import (
	"runtime"
	"strings"
	"testing"
)

func TestAShogiRecordGivesTheTokensOfPGN(t *testing.T) {
	for _, row := range []struct{ name, text, want string }{
		{"a header is a tag", "上手：乙\n対局ID：7", "[Black 乙] [対局ID 7]"},
		{"one that is no word is a comment", "手合割：平手\na b：c", "{a b：c}"},
		{"a day is a date", "開始日時：2026/03/01", "[Date 2026.03.01]"},
		{"a time of day is kept beside it", "PI\n$START_TIME:2026/03/01 10:00", "[Date 2026.03.01] [StartTime 2026/03/01 10:00]"},
		{"a handicap is a position", "手合割：二枚落", "[FEN lnsgkgsnl/9/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL[] b - - 0 1]"},
		{"the rest of the set leaves out what is placed", "P-51OU\nP+53TO00KI11RY\nP-00AL\n+",
			"[FEN 4k3+R/9/4+P4/9/9/9/9/9/9[Grbbgggssssnnnnllll" + strings.Repeat("p", 17) + "] w - - 0 1]"},
		{"a time comes before the comment", "1 ７六歩(77) (61:05/01:01:05)\n*一\n*二", "７六歩(77) {[%emt 1:01:05]} {一\n\n二}"},
		{"zeros are no time", "1 ７六歩(77) ( 0:00/00:00:00)", "７六歩(77)"},
		{"a variation follows the move that it replaces", "▲７六歩 △３四歩 ▲２六歩\n変化：2手\n△８四歩", "▲７六歩 △３四歩 ( △８四歩 ) ▲２六歩"},
		{"an ending that says more is a tag", "+7776FU\n%TIME_UP", "[Termination time forfeit] +7776FU 1-0"},
		{"a stated result stands in for an ending", "$Result:0:1\n+7776FU", "[Result 0:1] +7776FU 0-1"},
		{"a stray line is told of once, and kept", "x\ny\n+7776FU", "skipped %x %y +7776FU"},
		{"no move is read after damage", "+7776FU\nx\n-3334FU", "+7776FU damage"},
	} {
		if got := tokensOf(row.text); got != row.want {
			t.Errorf("%s:\ngot  %q\nwant %q", row.name, got, row.want)
		}
	}
}

func TestTinyLinesTakeLittleMoreMemoryThanTheirText(t *testing.T) {
	const size = 256 << 10
	for _, row := range [][2]string{{kifGame + "\n", "*a\n#\n"}, {"先手：甲\n", "a:b\n"}, {csaGame + "\n", "+1,"}, {csaGame + "\n", "T1,"}, {csaGame + "\n", "+7776FU\n"}, {ki2Game + "▲２六歩", "▲"}} {
		text := row[0] + strings.Repeat(row[1], size/len(row[1]))
		var before, after runtime.MemStats
		scanner := Of(row[0]).NewScanner(1<<10, 1000)
		runtime.GC()
		runtime.GC() // Pools are emptied in two steps.
		runtime.ReadMemStats(&before)
		scanner.Reset(text)
		runtime.GC()
		runtime.ReadMemStats(&after)
		if runtime.KeepAlive(scanner); after.HeapAlloc > before.HeapAlloc+3*size {
			t.Errorf("%d bytes of %q take %d", size, row[1], after.HeapAlloc-before.HeapAlloc)
		}
	}
}
