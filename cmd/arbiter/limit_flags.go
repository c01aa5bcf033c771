package main

import (
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"github.com/arbiter/arbiter/service"
)

// addLimitFlags adds the flags of the chosen fields of limits, or of all if none is chosen.
func addLimitFlags(f *pflag.FlagSet, limits *service.Limits, chosen ...*int) {
	limits.VisitFlags(func(value *int, flag, meaning string) {
		switch {
		case len(chosen) > 0 && !slices.Contains(chosen, value):
		case value == &limits.DefinitionBytes:
			f.Var(sizeOrOffFlag{(*sizeFlag)(value)}, flag, meaning)
		case strings.HasSuffix(flag, "-bytes"), value == &limits.MemoryBytes:
			f.Var((*sizeFlag)(value), flag, meaning)
		default:
			f.Var((*countFlag)(value), flag, meaning)
		}
	})
}

// countFlag is a positive number.
type countFlag int

func (c *countFlag) Type() string   { return "count" }
func (c *countFlag) String() string { return strconv.Itoa(int(*c)) }

func (c *countFlag) Set(text string) error {
	n, err := strconv.ParseInt(strings.TrimSpace(text), 10, 32)
	if err != nil || n <= 0 {
		return errors.New("want a positive whole number")
	}
	*c = countFlag(n)
	return nil
}

// sizeFlag is a positive number of bytes, with an optional unit.
type sizeFlag int

var sizeUnits = []struct {
	name  string
	bytes int
}{{"GiB", 1 << 30}, {"MiB", 1 << 20}, {"KiB", 1 << 10}, {"", 1}}

func (s *sizeFlag) Type() string { return "size" }

func (s *sizeFlag) String() string {
	for _, unit := range sizeUnits {
		if *s > 0 && int(*s)%unit.bytes == 0 {
			return strconv.Itoa(int(*s)/unit.bytes) + unit.name
		}
	}
	return "0"
}

func (s *sizeFlag) Set(text string) error {
	for _, unit := range sizeUnits {
		var count countFlag
		number, ok := strings.CutSuffix(strings.ToLower(strings.TrimSpace(text)), strings.ToLower(unit.name))
		if ok && count.Set(number) == nil && int(count) <= math.MaxInt/2/unit.bytes {
			*s = sizeFlag(int(count) * unit.bytes)
			return nil
		}
	}
	return errors.New("want a positive size, such as 512, 64KiB or 4MiB")
}

// sizeOrOffFlag is a size, or 0 to turn something off. A limit says that by being negative, as its zero is the default.
type sizeOrOffFlag struct{ *sizeFlag }

func (s sizeOrOffFlag) Set(text string) error {
	if strings.TrimSpace(text) == "0" {
		*s.sizeFlag = -1
		return nil
	}
	return s.sizeFlag.Set(text)
}
