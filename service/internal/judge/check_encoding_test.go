package judge

import (
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/htmlindex"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
	"github.com/arbiter/arbiter/rules/audit"
)

func TestAFormatIsReadInItsOwnEncoding(t *testing.T) {
	const kif, chinese = "先手：表\n1 ７六歩(77)\n2 投了\n", "[Game \"Chinese Chess\"]\n[Red \"一\"]\n1. 炮二平五 *\n"
	in := func(name, text string) string {
		encoding, _ := htmlindex.Get(name)
		encoded, err := encoding.NewEncoder().String(text)
		if err != nil {
			t.Fatal(err)
		}
		return encoded
	}
	for _, row := range []struct{ name, file, encoding, players string }{
		{"KIF is Shift_JIS", in("shift_jis", kif), "", "表"},
		{"so is CSA", in("shift_jis", "N+表\n+7776FU"), "", "表"},
		{"joined files may differ", kif + in("shift_jis", kif) + kif, "", "表表表"},
		{"a long line is cut between characters", in("shift_jis", "先手："+strings.Repeat("表", 20_000)+"\n▲７六歩"), "", strings.Repeat("表", 20_000)},
		{"Chinese Chess is GBK, though a name may pass for UTF-8", in("gbk", chinese) + chinese, "", "一一"},
		{"the option overrides", in("euc-jp", kif), "euc-jp", "表"},
		{"other PGN is as ever", "[White \"Jos\xe9\"] e4 *", "", "José"},
	} {
		t.Run(row.name, func(t *testing.T) {
			players := ""
			err := New(Options{}).AuditFile(t.Context(), File{
				Content: iotest.HalfReader(strings.NewReader(row.file)), Options: &arbiterv1.CheckPgnRequest{Encoding: row.encoding}, Pass: audit.CheckPGN,
				Send: func(reply *arbiterv1.CheckPgnResponse) error {
					for _, report := range reply.GetReports() {
						if players += report.GetTags()["White"]; report.GetPlies() != 1 {
							t.Errorf("got %v", report)
						}
					}
					return nil
				},
			}, nil)
			if err != nil || players != row.players {
				t.Errorf("got %.40q, %v", players, err)
			}
		})
	}
}
