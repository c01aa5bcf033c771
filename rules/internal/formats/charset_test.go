package formats

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"
)

func TestOnlyWhatIsNotUTF8IsDecoded(t *testing.T) {
	const chinese = "[Game \"Chinese Chess\"]\n"
	// It stands in for a decoder, and names the encoding wherever it meets a byte or an é.
	decode := func(encoding string, text []byte) []byte {
		return []byte(strings.NewReplacer("\xff", encoding, "é", encoding).Replace(string(text)))
	}
	for _, row := range []struct {
		name, text string
		want       []string
	}{
		{"a shogi record is judged by the line", "N+\xff\nN-é\n+7776FU", []string{"N+shift_jis\nN-é\n+7776FU"}},
		{"Chinese Chess by the game", chinese + "{\xff}\n{é} *\n" + chinese + "{é} *", []string{chinese + "{gbk}\n{gbk} *", chinese + "{é} *"}},
		{"other PGN is Windows-1252", "[White \"\xff\"] *", []string{`[White "ÿ"] *`}},
	} {
		var got []string
		for _, record := range readAll(t, row.text, Settings{MaxGameBytes: 1000, Decode: decode}) {
			got = append(got, record.Text)
		}
		if !slices.Equal(got, row.want) {
			t.Errorf("%s: got %q, want %q", row.name, got, row.want)
		}
	}
}

func TestALongLineIsCutBetweenCharacters(t *testing.T) {
	for _, lead := range []string{"", "a", "ab"} {
		size, block, _ := shiftJIS.split([]byte(lead+strings.Repeat("歩", blockBytes)), false)
		if size < blockBytes-utf8.UTFMax || size > blockBytes || !utf8.Valid(block) {
			t.Errorf("after %q, the block has %d bytes and ends with %q", lead, size, block[max(size-3, 0):])
		}
	}
}
