package audit

import (
	"errors"
	"strings"
	"testing"
	"testing/synctest"
)

func TestFewLargeGamesAreHeldWhileAReportWaits(t *testing.T) {
	const games, mostHeld = 20, 8
	game := "[Event \"Long\"]\n\n1. e4 {" + strings.Repeat("word ", largeBatchBytes/2) + "} *\n\n"
	synctest.Test(t, func(t *testing.T) {
		file, seen := strings.NewReader(strings.Repeat(game, games)), errors.New("seen")
		_, err := CheckPGN(t.Context(), file, Options{Workers: 2}, func(Progress) error {
			synctest.Wait()
			return seen
		})
		if held := games - file.Len()/len(game); !errors.Is(err, seen) || held > mostHeld {
			t.Errorf("%d games were read, with %v; want at most %d", held, err, mostHeld)
		}
	})
}
