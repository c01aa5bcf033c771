// Package census counts what a request holds without decoding it. Decoding builds a Go value for
// every element of every list, which can take a hundred times the request's own size.
//
// A census judges nothing but counts. It stops at anything malformed, where the decoder will too.
package census

import (
	"math"
	"net/url"
	"strconv"

	"google.golang.org/protobuf/reflect/protoreflect"
)

// Tally is what a request holds.
type Tally struct {
	Bytes    int
	Values   int // the strings and numbers in its lists, and the entries of its maps
	Messages int // the messages in its lists
	Effort   int // the sum of the fields whose rule says so; true is 1
}

// Rule says how to count one field.
type Rule struct {
	// Most is how long a list or map may be. The lists of each element of a list count apart.
	Most int
	// Refuse gives the error for a longer one. If it is nil the list is cut to Most+1 elements, which
	// is enough for the handler to refuse that part of the request alone.
	Refuse func(count int) error
	// Effort marks a number or a switch that says how much work the request asks for.
	Effort bool
}

// Census counts the requests of one type. It is safe for concurrent use.
type Census struct {
	root  *message
	lists []*field
}

type message struct {
	byNumber map[protoreflect.FieldNumber]*field
	byName   map[string]*field // both the proto name and the JSON name
	// The lists anywhere inside the message are Census.lists[firstList:endList].
	firstList, endList int
}

type field struct {
	Rule
	kind     protoreflect.Kind
	repeated bool     // a list or a map
	list     int      // its place in Census.lists, if it is repeated
	inner    *message // nil unless it holds messages; a map's entries are not looked into
}

// New returns the census of a type of request, which must not contain itself.
func New(desc protoreflect.MessageDescriptor, ruleOf func(protoreflect.FieldDescriptor) Rule) *Census {
	c := new(Census)
	c.root = c.describe(desc, ruleOf)
	return c
}

func (c *Census) describe(desc protoreflect.MessageDescriptor, ruleOf func(protoreflect.FieldDescriptor) Rule) *message {
	m := &message{byNumber: map[protoreflect.FieldNumber]*field{}, byName: map[string]*field{}, firstList: len(c.lists)}
	for i := range desc.Fields().Len() {
		declared := desc.Fields().Get(i)
		f := &field{Rule: ruleOf(declared), kind: declared.Kind(), repeated: declared.Cardinality() == protoreflect.Repeated}
		if f.repeated {
			f.list, c.lists = len(c.lists), append(c.lists, f)
		}
		if declared.Message() != nil && !declared.IsMap() {
			f.inner = c.describe(declared.Message(), ruleOf)
		}
		m.byNumber[declared.Number()], m.byName[string(declared.Name())], m.byName[declared.JSONName()] = f, f, f
	}
	m.endList = len(c.lists)
	return m
}

// Query counts a request that is written as the parameters of a URL.
func (c *Census) Query(query url.Values) (Tally, error) {
	count := c.begin(0)
	for name, values := range query {
		f := c.root.byName[name]
		for _, value := range values {
			count.Bytes += len(value)
			switch {
			case f == nil:
			case f.repeated:
				count.element(f)
			case f.Effort:
				count.effortText(value)
			}
		}
	}
	return count.end()
}

// count is a census under way.
type count struct {
	Tally
	census  *Census
	lengths []int // of each of census.lists
	refusal error
}

func (c *Census) begin(bytes int) count {
	return count{Tally: Tally{Bytes: bytes}, census: c, lengths: make([]int, len(c.lists))}
}

// element counts one more element of a list, and reports whether the decoder is to see it.
func (c *count) element(f *field) (kept bool) {
	if c.lengths[f.list]++; c.lengths[f.list] > f.Most+1 {
		return false
	}
	if f.inner != nil {
		c.Messages++
	} else {
		c.Values++
	}
	return true
}

func (c *count) effort(value float64) {
	if value > 0 {
		c.Effort = int(min(float64(c.Effort)+value, math.MaxInt32))
	}
}

func (c *count) effortText(text string) {
	if text == "true" {
		c.effort(1)
	} else if value, err := strconv.ParseFloat(text, 64); err == nil {
		c.effort(value)
	}
}

// closeLists judges the lists inside a message that has ended, and starts them afresh.
func (c *count) closeLists(m *message) {
	for i := m.firstList; i < m.endList; i++ {
		if f := c.census.lists[i]; c.lengths[i] > f.Most && f.Refuse != nil && c.refusal == nil {
			c.refusal = f.Refuse(c.lengths[i])
		}
		c.lengths[i] = 0
	}
}

func (c *count) end() (Tally, error) {
	c.closeLists(c.census.root)
	return c.Tally, c.refusal
}
