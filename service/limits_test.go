package service

import (
	"reflect"
	"testing"
)

func TestEveryLimitHasADefault(t *testing.T) {
	for field, value := range reflect.ValueOf(DefaultLimits()).Fields() {
		if value.Int() <= 0 {
			t.Errorf("%s is not in the table of package limit", field.Name)
		}
	}
}
