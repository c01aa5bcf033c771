package judge

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/arbiter/arbiter/rules"
	"github.com/arbiter/arbiter/service/internal/apierror"
	"github.com/arbiter/arbiter/service/internal/limit"
)

// RequestGame is what a [Counter] is told for every game that a request defines, since its id is a stranger's text.
const RequestGame = "(definition)"

// A rulebook has the games that one request may name: the server's, and those of its own definition.
type rulebook struct {
	catalog *rules.Catalog
	text    string
	own     *rules.Definitions     // nil without a definition
	refused []rules.RefusedVariant // of its sections
}

// rulebookFor reads a request's definition, which may be empty.
func (j *Judge) rulebookFor(ctx context.Context, text string) (rulebook, error) {
	book := rulebook{catalog: j.catalog}
	if !defines(text) {
		return book, nil
	}
	own, known := j.definitions.get(text)
	if !known {
		var err error
		if own, err = j.define(ctx, text); err != nil {
			return book, err
		}
		j.definitions.add(text, own)
	}
	book = rulebook{catalog: own.Catalog, text: text, own: own}
	if len(own.Problems) > 0 {
		book.refused = own.Catalog.Refused()[len(j.catalog.Refused()):]
	}
	return book, nil
}

func (j *Judge) define(ctx context.Context, text string) (*rules.Definitions, error) {
	switch most := j.limits.DefinitionBytes; {
	case most < 0:
		return nil, apierror.LimitExceeded("definition: this server takes none (%v is 0)", limit.DefinitionBytes)
	case len(text) > most:
		return nil, apierror.LimitExceeded("definition: %d bytes, and the limit is %d (%v)", len(text), most, limit.DefinitionBytes)
	}
	if err := pay(ctx, readBytes(text), readBytes(text)); err != nil {
		return nil, err
	}
	return new(j.catalog.Define(text)), nil
}

// lookup returns the variant that a game's variant field names. With a definition that is one of its sections, or else the last.
func (b rulebook) lookup(name string) (*rules.Variant, error) {
	if b.own == nil {
		variant, err := b.catalog.Lookup(name)
		if err != nil {
			return nil, apierror.New(apierror.InvalidArgument, apierror.ReasonUnknownVariant, "variant: %v", err)
		}
		return variant, nil
	}
	if name = strings.TrimSpace(name); name == "" {
		name = b.own.Last
	}
	variant, err := b.catalog.Lookup(name)
	// The catalog knows a name's other spellings, and its error holds the refusal of the section that is meant.
	isMeant := func(section rules.RefusedVariant) bool {
		return strings.EqualFold(section.ID, name) || errors.Is(err, section.Err) || err == nil && section.ID == variant.ID()
	}
	// A section may fail because of an earlier one, so it is the first problem that is reported.
	if len(b.own.Variants) == 0 || slices.ContainsFunc(b.refused, isMeant) {
		return nil, b.fault()
	}
	if slices.Contains(b.own.Variants, variant) {
		return variant, nil
	}
	return nil, apierror.New(apierror.InvalidArgument, apierror.ReasonUnknownVariant,
		"variant: %s is no section of the definition; leave it out for the last, %s", apierror.Quote(name), apierror.Quote(b.own.Last))
}

// fault returns the error for a definition that has a problem.
func (b rulebook) fault() error {
	first := b.own.Problems[0]
	message := fmt.Sprintf("definition: line %d: %s", first.Line, first.Message)
	if more := len(b.own.Problems) - 1; more > 0 {
		message += fmt.Sprintf(" (and %d more, which CheckDefinition lists)", more)
	}
	return apierror.WithMetadata(apierror.InvalidArgument, apierror.ReasonInvalidDefinition, map[string]string{"line": strconv.Itoa(first.Line)}, message)
}

// forRecords returns the variant of records that name none, which is nil for standard chess. As a record
// may name any section, all must be sound. Nothing bounds what records cost, so the call waits among the slow.
func (b rulebook) forRecords(ctx context.Context, name string) (*rules.Variant, error) {
	if b.own != nil {
		if len(b.own.Problems) > 0 {
			return nil, b.fault()
		}
		for _, variant := range b.own.Variants {
			if err := checkTableBytes(variant); err != nil {
				return nil, err
			}
		}
		// The audit holds only a few games at once.
		const mostAtOnce = 4
		if err := reserve(ctx, readBytes(b.text)+min(len(b.own.Variants), mostAtOnce)*mostTableBytes, true); err != nil {
			return nil, err
		}
	} else if strings.TrimSpace(name) == "" {
		return nil, nil
	}
	return b.lookup(name)
}

// label returns what a game with an id is counted as.
func (b rulebook) label(id string) string {
	if b.own != nil && slices.ContainsFunc(b.own.Variants, func(variant *rules.Variant) bool { return variant.ID() == id }) {
		return RequestGame
	}
	return id
}
