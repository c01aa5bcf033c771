package defined

import (
	"flag"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "write the list of games in docs/games/defined.md")

const (
	keysPage  = "../../../docs/definitions.md"
	gamesPage = "../../../docs/games/defined.md"
)

func readPage(t *testing.T, path string) string {
	t.Helper()
	page, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(page)
}

// groupPlace returns where the first game of a game's group is listed.
func groupPlace(game *Game) int {
	return slices.IndexFunc(BuiltIn(), func(first *Game) bool { return first.group == game.group })
}

func TestTheManualListsTheBuiltInGames(t *testing.T) {
	var list strings.Builder
	group, games := "", BuiltIn()
	slices.SortStableFunc(games, func(a, b *Game) int { return groupPlace(a) - groupPlace(b) })
	for _, game := range games {
		v := game.Variant()
		if game.def.Title == "" || game.def.Summary == "" || strings.Contains(fmt.Sprint(v.Pieces), "-piece") {
			t.Errorf("%s lacks a title, a summary or a piece's name", v.ID)
		}
		if v.Group != group {
			group = v.Group
			fmt.Fprintf(&list, "\n## %s\n\n", group)
		}
		board := ""
		if v.Files != 8 || v.Ranks != 8 {
			board = fmt.Sprintf(", %d×%d", v.Files, v.Ranks)
		}
		fmt.Fprintf(&list, "- `%s`: %s%s\n", v.ID, v.Name, board)
	}
	page := readPage(t, gamesPage)
	introduction, _, _ := strings.Cut(page, "\n## ")
	switch want := introduction + list.String(); {
	case *update:
		if err := os.WriteFile(gamesPage, []byte(want), 0o600); err != nil {
			t.Fatal(err)
		}
	case page != want:
		t.Errorf("%s is out of date: run this test with -update", gamesPage)
	}
}

func TestTheManualHasEveryKey(t *testing.T) {
	page, family := readPage(t, keysPage), regexp.MustCompile(`^(mobilityRegion|customPiece).*|(White|Black)$`)
	for _, key := range format().Keys() {
		if !regexp.MustCompile("`" + family.ReplaceAllString(key, "$1") + "(`|1`|White)").MatchString(page) {
			t.Errorf("%s lacks %s", keysPage, key)
		}
	}
}

func TestTheManualsExamplesLoad(t *testing.T) {
	examples := regexp.MustCompile("(?s)```ini\n(.*?)```").FindAllStringSubmatch(readPage(t, keysPage), -1)
	var file strings.Builder
	for _, example := range examples {
		file.WriteString(example[1])
	}
	if games, refusals := load(t, file.String()); len(games) == 0 || refusals != nil {
		t.Errorf("%d games, and the refusals %v", len(games), refusals)
	}
}
