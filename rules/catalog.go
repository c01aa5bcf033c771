package rules

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/arbiter/arbiter/rules/internal/chess"
	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/football"
)

// catalog lists every variant. Being listed here is what brings one to the service, the commands and the tests.
var catalog = []*Variant{
	{chess.Standard()},
	{chess.Chess960()},
	{chess.Medieval()},
	{chess.Dragonfly()},
	{football.Variant()},
	{chess.Crazyhouse()},
	{chess.ThreeCheck()},
	{chess.KingOfTheHill()},
	{chess.RacingKings()},
	{chess.Atomic()},
	{chess.Antichess()},
	{chess.Horde()},
}

var byName = func() map[string]*Variant {
	names := map[string]*Variant{"": catalog[0]}
	for _, v := range catalog {
		for _, name := range append([]string{v.ID(), v.Name()}, v.def.Aliases...) {
			names[foldName(name)] = v
		}
	}
	return names
}()

// ErrUnknownVariant is wrapped by the error of a [Lookup] that finds nothing.
var ErrUnknownVariant = errors.New("unknown variant")

// Variants returns every variant, standard chess first.
func Variants() []*Variant { return slices.Clone(catalog) }

// Lookup finds a variant by its id, its name or an alias, ignoring letter case,
// spaces, dashes and underscores. The empty name is standard chess.
func Lookup(name string) (*Variant, error) {
	if v, ok := byName[foldName(name)]; ok {
		return v, nil
	}
	ids := make([]string, len(catalog))
	for i, v := range catalog {
		ids[i] = v.ID()
	}
	return nil, fmt.Errorf("%w %s: the variants are %s", ErrUnknownVariant, core.Quote(name), core.List(ids, "and"))
}

func foldName(name string) string {
	return strings.Map(func(r rune) rune {
		if r == '_' || core.IsDash(r) || unicode.IsSpace(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, name)
}
