package defined

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/arbiter/arbiter/rules/internal/core"
	"github.com/arbiter/arbiter/rules/internal/definition"
	"github.com/arbiter/arbiter/rules/internal/grid"
)

// review gathers the warnings about a game that loads, and is surely not what was meant. It uses no tables.
type review struct {
	*variant
	section  *definition.Section
	before   core.Size // the parent's board
	warnings []*definition.Fault
}

// doubt installs a rule's part in the review. It may look at the start, and at what the other rules have installed.
func (v *variant) doubt(find func(r *review)) { v.doubts = append(v.doubts, find) }

// review returns the warnings about the section that made the game of its parent, which may be nil.
func (v *variant) review(section *definition.Section, parent *definition.Definition) []*definition.Fault {
	r := &review{v, section, core.Size{Files: 8, Ranks: 8}, format().Misread(section)}
	if parent != nil {
		r.before = parent.Size
	}
	for _, find := range slices.Concat(commonDoubts, v.doubts) {
		find(r)
	}
	return definition.InOrder(r.warnings)
}

// warn adds a warning, at the line of the first of some keys that the section sets, or else at its heading.
func (r *review) warn(message string, keys ...string) {
	r.warnings = append(r.warnings, &definition.Fault{Line: r.section.LineOf(keys...), Cause: errors.New(message)})
}

func (r *review) sets(keys ...string) bool { return r.section.LineOf(keys...) != r.section.Line }

// needs warns of each of some keys that the section turns on, for either side, unless the game has their partner.
func (r *review) needs(partner string, has bool, keys ...string) {
	if has {
		return
	}
	for _, key := range keys {
		for _, name := range [...]string{key, key + "White", key + "Black"} {
			if !definition.IsOff(r.section.Value(name)) {
				r.idle(name, partner)
			}
		}
	}
}

// idle warns that a key does nothing, if the section sets it.
func (r *review) idle(key, partner string) {
	if r.sets(key) {
		r.warn(key+" does nothing without "+partner, key)
	}
}

// sided returns the keys that set a side's region, the one that counts first.
func sided(c core.Color, key string, older ...string) []string {
	return append([]string{key + c.String(), key}, older...)
}

// misplaced warns of a side's region that the board lacks, or that was left at what is no longer its far edge, and reports whether it did.
func (r *review) misplaced(c core.Color, what string, region grid.Set, keys []string) bool {
	atOldEdge := region.Meets(grid.Rank(r.before.Ranks - 1))
	atBothEdges := region.Meets(grid.Rank(0)) && region.Meets(grid.Rank(r.Ranks-1))
	var fault string
	switch {
	case !region.Any():
		return false
	case !region.Meets(r.board):
		fault = "lies off the board"
	case r.Ranks != r.before.Ranks && !r.sets(keys...) && atOldEdge && !atBothEdges && (r.Ranks < r.before.Ranks || !region.Meets(grid.Rank(r.Ranks-1))):
		fault = fmt.Sprintf("is still that of a board of %d ranks", r.before.Ranks)
	default:
		return false
	}
	r.warn(fmt.Sprintf("%s's %s %s; set %s", c, what, fault, keys[0]), slices.Concat(keys, boardKeys)...)
	return true
}

var boardKeys = []string{"maxRank", "maxFile"}

// startHas reports whether the start position has a mark in a field after the pieces.
func (r *review) startHas(mark string) bool {
	return slices.ContainsFunc(core.Fields(r.def.Start, nil)[1:], func(field string) bool { return strings.Contains(field, mark) })
}
