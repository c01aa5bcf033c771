package pgn

import (
	"math/rand/v2"
	"strings"
	"testing"
)

// tokens spells out what a Scanner finds in text.
func tokens(text string) string {
	var scanner Scanner
	var found []string
	scanner.Reset(text)
	for {
		switch scanner.Next() {
		case End:
			return strings.Join(found, " ")
		case TagPair:
			found = append(found, scanner.Tag().Name+"=<"+scanner.Tag().Value+">")
		case Result:
			found = append(found, "result:"+scanner.Text())
		case Damage:
			found = append(found, "damage")
		default:
			found = append(found, scanner.Text())
		}
	}
}

func TestScanner(t *testing.T) {
	tests := []struct{ name, text, want string }{
		{"tags may be indented and share a line", "  [A \"1\"][B  \"2\" ]\n\t[ C \"\"]", "A=<1> B=<2> C=<>"},
		{"a tag may be spread over lines", "[A\n\"1\"\n]", "A=<1>"},
		{"escapes are undone", `[A "x\"y\\"]`, `A=<x"y\>`},
		{"an escaped quote does not close a tag", `[A "x\"] y"]`, `A=<x"] y>`},
		{"a bare quote stays in the value", `[A "The "Spring" Open"] [B "2"]`, `A=<The "Spring" Open> B=<2>`},
		{"a bare backslash stays in the value", `[A "C:\games\"] [B "2"]`, `A=<C:\games\> B=<2>`},
		{"curly quotes may enclose a value", `[A “x”] [B „y“]`, "A=<x> B=<y>"},
		{"brackets in a value are text", `[A "x [y] {z"] e4`, "A=<x [y] {z> e4"},
		{"a name may hold odd characters", `[Best? "yes"]`, "Best?=<yes>"},
		{"an unclosed tag ends with its line", "[A \"cut\n[B \"2\"]", "damage B=<2>"},
		{"an unclosed tag ends at the next tag", `[A "cut [B "2"]`, "damage B=<2>"},
		{"a tag needs quotes", `[A x] [B "2"]`, "damage B=<2>"},

		{"numbers take any form", "1.e4 1...e5 2 Nf3 2. ... Nc6 3…Bb5 3 . a6 99. Ba4", "e4 e5 Nf3 Nc6 Bb5 a6 Ba4"},
		{"zeros alone are a move", "4.0-0 0–0–0 00 0000 5. 0", "0-0 0–0–0 00 0000 0"},
		{"a long number before a move is a number", "1200 Kd4", "Kd4"},
		{"numeric notation is not passed over", "1. 5254 5755", "5254 5755"},
		{"a digit before a square is not passed over", "8f3", "8f3"},
		{"a foreign letter is not passed over", "Hf3", "Hf3"},
		{"commas separate moves", "e4, e5,Nf3", "e4 e5 Nf3"},
		{"odd spaces separate moves", "e4\u00a0e5\tNf3<br />Nc6<BR>a3\x1a", "e4 e5 Nf3 Nc6 a3"},
		{"a promotion may be in brackets", "e8(Q)+ e8(D) a10(C) e4(d4)", "e8(Q)+ e8(D) a10(C) e4 ( d4 )"},
		{"e.p. may stand apart", "exd6 e.p. Kd7 exd6e.p. e.p.+", "exd6 Kd7 exd6e.p."},
		{"moves of other games are words too", "Kg3/Qb3 Q>f7 @e4 N@d4 ♘f3 e:d5", "Kg3/Qb3 Q>f7 @e4 N@d4 ♘f3 e:d5"},
		{"dashes stand for a move", "-- Z0 - ----", "-- Z0 - ----"},

		{"comments hide anything", "e4{ ( ; 1-0\n[%clk 1:00] }e5 ; { d4\nNf3", "e4 e5 Nf3"},
		{"a percent sign hides only a line it starts", "e4\n% d4\n e5 %x", "e4 e5 %x"},
		{"signs are passed over", "e4$1 $12 !? +- -/+ +/= ± = N ∞ e5", "e4 e5"},
		{"a sign may touch its move", "e4± Nf3+- Qh5+/= e8=Q+", "e4 Nf3 Qh5 e8=Q+"},
		{"any sign may touch its move", "c4!?↑ f4⁉ Nxe5+− Bb4□ e5= Qh5++- d4⊕∞ O-O-+ Qh5† --±", "c4!? f4 Nxe5 Bb4 e5 Qh5+ d4 O-O Qh5 --"},
		{"any sign may stand apart", "e4 ⊕ ○ RR ⇔ =/∞ >= !N e5", "e4 e5"},
		{"a sign may lead into a move", "(⌓1...c5 ∆Nf3) (RR2.d4)", "( c5 Nf3 ) ( d4 )"},
		{"and into the first of several", "(RR2.d4 d5) (RR1...c5 2. Nf3)", "( d4 d5 ) ( c5 Nf3 )"},
		{"a joined N is a novelty where it is no promotion", "Nf3N h3!N e8N e8=N E7E8N", "Nf3 h3! e8N e8=N E7E8N"},
		{"a lone dash is no sign", "O-O- e2-", "O-O- e2-"},
		{"moves of defined games are words too", "a10a9 P@e4 b2h8+ +Rxe5 Axi10=C", "a10a9 P@e4 b2h8+ +Rxe5 Axi10=C"},
		{"a draw offer is an empty variation", "e4 (=)", "e4 ( )"},
		{"a comment may quote a tag", "e4 {see\n[Event \"x\"] above} e5", "e4 e5"},
		{"an unclosed comment is damage", "e4 {x e5", "e4 damage"},
		{"a stray brace is damage", "e4 } e5", "e4 damage e5"},
		{"a bracket among moves is not passed over", "e4 [%clk e5", "e4 [%clk e5"},

		{"results take any dash or a colon", "1-0 0–1 1:0 0—1 1 - 0 *", "result:1-0 result:0-1 result:1-0 result:0-1 result:1-0 result:*"},
		{"a draw has many spellings", "1/2-1/2 ½–½ 1/2 0.5-0.5 0,5:0,5 ½", strings.TrimSpace(strings.Repeat("result:1/2-1/2 ", 6))},
		{"a result may touch its number", "31.1-0", "result:1-0"},
		{"a result with spaces or commas may touch its move", "g4 Qh4#0 - 1 Ra11 : 0 e40,5-0,5", "g4 Qh4# result:0-1 Ra1 result:1-0 e4 result:1/2-1/2"},
		{"a star may touch its move", "c5* e4!*", "c5 result:* e4! result:*"},
		{"a forfeit with a colon is always a result", "e4 +:- −:+ -:-", "e4 result:1-0 result:0-1 result:*"},
		{"a sign closes a game with no moves", "[A \"\"] -/+ {ill}", "A=<> result:0-1"},
		{"a sign closes a game whose tag agrees", "[Result \"+/-\"] e4 +/- e5 +/-", "Result=<+/-> e4 e5 result:1-0"},
		{"a sign closes no other game", "[Result \"0-1\"] e4 +/-", "Result=<0-1> e4"},
		{"a game cut off after an assessment has no result", "[Result \"1-0\"] e4 +-", "Result=<1-0> e4"},
		{"a penalty score is a result", "1/2-0 0-½ 0.5:0", "result:* result:* result:*"},
		{"0-0 is castling", "[Result \"*\"] 0-0", "Result=<*> 0-0"},
		{"0-0 closes a double forfeit as its last token", "[result \"0-0\"] 0-0 0-0 {both late}", "result=<0-0> 0-0 result:*"},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			if got := tokens(test.text); got != test.want {
				t.Errorf("tokens(%q)\n got %s\nwant %s", test.text, got, test.want)
			}
		})
	}
}

func TestParseResult(t *testing.T) {
	for text, want := range map[string]string{
		" 1–0 ": WhiteWins, "0:1": BlackWins, "½-½": Draw, "*": NoResult, "0-0": NoResult,
		"+:-": WhiteWins, "-/+": BlackWins, "+ - -": WhiteWins, "-:-": NoResult, "1/2-0": NoResult, "--": "",
		"": "", "?": "", "1-1": "", "1-0 time": "", "1/2-1": "",
	} {
		if got, ok := ParseResult(text); got != want || ok != (want != "") {
			t.Errorf("ParseResult(%q) = %q, %v; want %q", text, got, ok, want)
		}
	}
}

func TestNotesCostTimeInStepWithTheirNumber(t *testing.T) {
	// Reading the rest of the run again after each note would take hours.
	const notes = 200_000
	var scanner NoteScanner
	scanner.Reset("e4 " + strings.Repeat("{a} 1. ", notes/2) + "*")
	count := 0
	for scanner.Next() != End {
		for range scanner.Notes {
			count++
		}
	}
	if count != notes {
		t.Errorf("got %d notes, want %d", count, notes)
	}
}

func TestScannerDoesNotAllocate(t *testing.T) {
	var scanner Scanner
	allocations := testing.AllocsPerRun(10, func() {
		scanner.Reset("[Result \"1-0\"]\n1. e4 {a} e5!? (1... c5 $1) 2.O-O ± exd6 e.p. 1-0")
		for scanner.Next() != End {
			_ = scanner.Text()
		}
	})
	if allocations != 0 {
		t.Errorf("scanning a game allocates %v times", allocations)
	}
}

func TestShortCutsAgreeOnEveryByte(t *testing.T) {
	const text = "[WhiteTitle \"a long value\"] 12. Nbxd2 { [%clk 0:05:00] } 12... e8=Q+?! O-O e4 "
	for at := range len(text) {
		for char := range 256 {
			checkShortCuts(t, text[:at]+string([]byte{byte(char)})+text[at+1:])
		}
	}
}

// jumbles yields texts made of the parts of tokens. A fuzzer seldom spells the few that two readings differ on.
func jumbles(yield func(string) bool) {
	parts := strings.Split(`e4|Ra8|e8|O-O|O|RR|N|Q|=|+|#|!|?|1|0|2.|1/2|½|0,5|0.5|1-0|0-0| - |-|–|:|/|*|.|…|,|{|}|{a}|{ a b }|(|)|;|%|$|[|]|"|\|`+
		`[A "b"]|[Event "|[Result "0-0"]|<br />|e.p.|1234|% {end of game}| | | |`+"\n|\n\n|\t|\x00|\u00a0", "|")
	random := rand.New(rand.NewPCG(3, 4))
	for range 200_000 {
		var text strings.Builder
		for range 1 + random.IntN(9) {
			text.WriteString(parts[random.IntN(len(parts))])
		}
		if !yield(text.String()) {
			return
		}
	}
}

func TestShortCutsAgreeOnJumbledTokens(t *testing.T) {
	for text := range jumbles {
		checkShortCuts(t, text)
	}
}

// FuzzShortCuts holds the quick reading of tidy text equal to the general one.
func FuzzShortCuts(f *testing.F) {
	f.Add("[Event \"A\"]\n[Result \"0-0\"]\n\n1.e4 e5 2. Nf3+ 2... Nc6, 1234567.a3 12 b3 0.5-0.5 1.0-0 N e.p. 3.Qh4xe1xe2 0-0")
	f.Add("[A \"x\\\"] y\"] [B \"“]\"] 1.. e8=Q+ ..exd6ep Qa1+- a1é Z0 9a1 [C \"")
	f.Add("[A \"b\"]} 1. e4 { [%clk 0:05:00] } 1... e5 {a {b} {[Event \"x\"] {c} Nf3 {\n\n[Event \"y\"]}")
	f.Add("[WhiteRatingDiff \"+5\"][zZ@` \"\t\"] 1... e4?! Qg2# e8=Q#!? e8=N O-O+ O-O-O?? a!? b=Q N? e4*! Kz1 e4{|é~ comment} Ra8#1-0!")
	f.Fuzz(checkShortCuts)
}

func checkShortCuts(t *testing.T, text string) {
	if size := plainCommentLen("{" + text); size > 0 {
		if want, closed, _ := anyCommentLen("{" + text); size != want || !closed {
			t.Fatalf("a comment has %d bytes by the short cut, and %d without", size, want)
		}
	}
	// Near the end of a text there is no room for a block.
	checkTokens(t, text)
	checkTokens(t, text+strings.Repeat(" ", 32))
}

func checkTokens(t *testing.T, text string) {
	var quick, general Scanner
	quick.Reset(text)
	general.Reset(text)
	for kind := Move; kind != End; {
		for kind = ignored; kind == ignored; {
			if general.start, kind = general.pos, End; general.pos < len(text) {
				kind = general.scanAny()
			}
		}
		if got := quick.Next(); got != kind || quick != general {
			t.Fatalf("got %d %+v, want %d %+v", got, quick, kind, general)
		}
	}
}
