package pgn

import (
	"fmt"
	"slices"
	"strings"

	"github.com/arbiter/arbiter/rules"
	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/pgntext"
	"github.com/arbiter/arbiter/rules/internal/varianttag"
)

// Encode returns a game in export format, with the tags that [TagsFor] gives it.
// Its result is that of a Result tag, or else how the game stands.
func Encode(game *rules.Game, tags ...Tag) (string, error) {
	export := Game{Plies: make([]Ply, game.Plies()), Result: ResultOf(game.Status().Outcome)}
	for _, tag := range tags {
		result, ok := ParseResult(tag.Value)
		if result = pgntext.TaggedResult(tag.Value, result); ok && result != NoResult && strings.EqualFold(tag.Name, "Result") {
			export.Result = result
		}
	}
	var err error
	if export.Tags, err = TagsFor(game, nil, tags); err != nil {
		return "", err
	}
	past := game.Clone()
	for i := range slices.Backward(export.Plies) {
		move, _ := past.LastMove()
		past.Undo()
		export.Plies[i] = Ply{Label: past.MoveLabel(), SAN: move.SAN}
	}
	var text strings.Builder
	err = Write(&text, export)
	return text.String(), err
}

// TagsFor returns the tags that say how a game is played and where it starts,
// and then the given ones, less any Result. Those may repeat what the game says,
// as the tags of a record do, and it is an error if they contradict it. Only
// the error for a name that cannot be written wraps [ErrInvalidGame].
//
// The catalog is where a reader will look the variant up; nil is the built-in games.
func TagsFor(game *rules.Game, catalog *rules.Catalog, given []Tag) ([]Tag, error) {
	var tags []Tag
	variant, start := game.Variant(), game.StartPosition()
	if name := VariantTag(variant, catalog); name != "" {
		tags = append(tags, Tag{"Variant", name})
	} else if slices.ContainsFunc(given, func(tag Tag) bool { return pgntext.NamesXiangqi(tag.Name, tag.Value) }) {
		tags = append(tags, Tag{"Variant", variant.ID()}) // or that tag would name another
	}
	if start != variant.Info().StartPosition {
		tags = append(tags, Tag{"SetUp", "1"}, Tag{"FEN", start})
	}
	for _, tag := range given {
		if err := checkTagName(tag.Name); err != nil {
			return nil, err
		}
		value := strings.TrimSpace(tag.Value)
		known := !pgntext.SaysNothing(value)
		switch strings.ToLower(tag.Name) {
		case "result", "setup":
		case "variant":
			if known && !namesVariant(value, game, catalog) {
				return nil, fmt.Errorf("%s: %s is not the game's variant, %s; set variant instead", tag.Name, core.Quote(tag.Value), variant.ID())
			}
		case "fen":
			if known && !namesPosition(value, variant, start) {
				return nil, fmt.Errorf("%s: this is not where the game starts; set position instead", tag.Name)
			}
		default:
			tags = append(tags, tag)
		}
	}
	return tags, nil
}

// VariantTag is the value of the tag by which a catalog finds a variant. It is
// empty for standard chess, which needs none.
//
// Deprecated: It serves package audit. Use [TagsFor].
func VariantTag(variant *rules.Variant, catalog *rules.Catalog) string {
	if standard, _ := catalog.Lookup(""); variant == standard {
		return ""
	}
	title := variant.Name()
	name, _ := varianttag.Read(title)
	if found, _ := catalog.Lookup(name); found == variant && !pgntext.SaysNothing(title) && survivesInTag(title) {
		return title
	}
	return variant.ID()
}

func survivesInTag(value string) bool {
	return value == pgntext.OnOneLine(value) && !strings.ContainsRune(value, pgntext.ByteOrderMark)
}

func namesVariant(value string, game *rules.Game, catalog *rules.Catalog) bool {
	variant := game.Variant()
	name, castling := varianttag.Read(value)
	found, _ := catalog.Lookup(name)
	switch standard, _ := catalog.Lookup(""); {
	case found == variant || found == nil:
	case castling == varianttag.MayBe960:
		found, _ = catalog.Lookup(varianttag.Chess960)
	case castling == varianttag.MayCastle:
		found = varianttag.WithCastling(catalog)
	case found != standard:
		if plain, err := found.NewGame(game.StartPosition()); err == nil {
			found = varianttag.Shuffled(plain, catalog)
		}
	}
	return found == variant || value == variant.ID()
}

func namesPosition(value string, variant *rules.Variant, start string) bool {
	game, err := variant.NewGame(value)
	return err == nil && game.StartPosition() == start
}
