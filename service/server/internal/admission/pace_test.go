package admission

import (
	"testing"
	"time"
)

func TestSteadyUploadMayOutlastTheStallTimeout(t *testing.T) {
	var p Pace
	for range 100 {
		if p.Note(time.Now().Add(-20*time.Second), paceBytes/2); p.Left(time.Minute) < 30*time.Second {
			t.Fatalf("only %v is left", p.Left(time.Minute))
		}
	}
}
