package census

import (
	"bytes"
	"fmt"
	"net/url"
	"testing"

	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
)

const most = 2

// censusOf allows two of anything. It cuts lists of moves, and refuses any other.
func censusOf(request proto.Message) *Census {
	return New(request.ProtoReflect().Descriptor(), func(field protoreflect.FieldDescriptor) Rule {
		if field.Name() == "moves" {
			return Rule{Most: most}
		}
		refuse := func(count int) error { return fmt.Errorf("%d %s", count, field.Name()) }
		return Rule{Most: most, Refuse: refuse, Effort: field.Name() == "max_positions" || field.Name() == "compact"}
	})
}

var requests = []struct {
	name    string
	kind    proto.Message
	json    string
	want    Tally
	refusal string
	left    string // what is decoded, if that is not the whole
}{
	{name: "each game has its own moves", kind: new(arbiterv1.CheckGamesRequest),
		json: `{"games": [{"moves": ["e4", "e5"]}, {"moves": ["d4", "d5"]}]}`, want: Tally{Values: 4, Messages: 2}},
	{name: "a list past its limit is refused with its length", kind: new(arbiterv1.CheckGamesRequest),
		json: `{"games": [{}, {}, {}, {"moves": ["e4"]}, {}]}`, refusal: "5 games"},
	{name: "a name may be escaped", kind: new(arbiterv1.CheckGamesRequest),
		json: ` { "pgn" : null , "g\u0061mes" : [ {} , {} , {} ] } `, refusal: "3 games"},
	{name: "marks in a string are text", kind: new(arbiterv1.CheckGamesRequest),
		json: `{"pgn": "\\\"],[{}\\", "problems_only": true, "games": [{"id": "},{", "moves": null}]}`, want: Tally{Messages: 1}},
	{name: "a list with no refusal is cut", kind: new(arbiterv1.ApplyMovesRequest),
		json: `{"requests": [{"moves": ["a", "b", "c", "d", "e"], "move": "f"}, {"move": "g"}]}`, want: Tally{Values: 3, Messages: 2},
		left: `{"requests": [{"moves": ["a", "b", "c"], "move": "f"}, {"move": "g"}]}`},
	{name: "a map counts its entries", kind: new(arbiterv1.ExportGameRequest),
		json: `{"game": {"tags": {"a": "", "b": "", "c": ""}}}`, refusal: "3 tags"},
	{name: "packed numbers count one by one", kind: new(arbiterv1.ExportGameRequest),
		json: `{"game": {"nodes": [{"nags": [1, 300, -1]}]}}`, refusal: "3 nags"},
	{name: "a list is found inside a single message", kind: new(arbiterv1.ExportGameRequest),
		json: `{"game": {"nodes": [{"move": null}, {"move": {"squares": ["a", "b", "c", "d"]}}]}}`, refusal: "4 squares"},
	{name: "switches add up", kind: new(arbiterv1.ApplyMovesRequest),
		json: `{"requests": [{"compact": true}, {"compact": true, "playOn": true}]}`, want: Tally{Messages: 2, Effort: 2}},
	{name: "the effort is read in any spelling", kind: new(arbiterv1.GetWinnabilityRequest),
		json: `{"maxPositions": "1e6", "moves": []}`, want: Tally{Effort: 1_000_000}},
}

func TestBothFormatsAreCountedAlike(t *testing.T) {
	for _, test := range requests {
		t.Run(test.name, func(t *testing.T) {
			parse := func(text []byte) proto.Message {
				request := proto.Clone(test.kind)
				if err := protojson.Unmarshal(text, request); err != nil {
					t.Fatal(err)
				}
				return request
			}
			text, whole := []byte(test.json), parse([]byte(test.json))
			wire, _ := proto.Marshal(whole)
			if test.left != "" {
				whole = parse([]byte(test.left))
			}
			expect := func(format string, got Tally, err error, decoded proto.Message) {
				got.Bytes = 0
				switch {
				case test.refusal != "" && fmt.Sprint(err) != test.refusal:
					t.Errorf("%s: got %v, want %s", format, err, test.refusal)
				case test.refusal == "" && (err != nil || got != test.want || !proto.Equal(decoded, whole)):
					t.Errorf("%s: got %+v, %v, %v", format, got, err, decoded)
				}
			}
			got, err := censusOf(whole).JSON(text)
			expect("JSON", got, err, parse(text))

			wire, got, err = censusOf(whole).Protobuf(wire)
			decoded := proto.Clone(test.kind)
			if err := proto.Unmarshal(wire, decoded); err != nil {
				t.Fatal(err)
			}
			expect("protobuf", got, err, decoded)
		})
	}
}

func TestMessageSentInPiecesCountsAsOne(t *testing.T) {
	request := &arbiterv1.ExportGameRequest{Game: &arbiterv1.GameTree{Nodes: []*arbiterv1.GameNode{{}}}}
	piece, _ := proto.Marshal(request)
	if _, _, err := censusOf(request).Protobuf(bytes.Repeat(piece, 3)); fmt.Sprint(err) != "3 nodes" {
		t.Errorf("got %v", err)
	}
}

func TestQueryIsCounted(t *testing.T) {
	got, err := censusOf(new(arbiterv1.GetWinnabilityRequest)).Query(url.Values{"moves": {"e4", "e5"}, "maxPositions": {"70"}})
	if want := (Tally{Bytes: 6, Values: 2, Effort: 70}); got != want || err != nil {
		t.Errorf("got %+v, %v", got, err)
	}
}

// FuzzCensus holds that whatever the decoders accept after a census, it was all counted.
func FuzzCensus(f *testing.F) {
	for i, test := range requests {
		request := proto.Clone(test.kind)
		_ = protojson.Unmarshal([]byte(test.json), request)
		wire, _ := proto.Marshal(request)
		f.Add(uint8(i), []byte(test.json))
		f.Add(uint8(i), wire)
	}
	f.Fuzz(func(t *testing.T, kind uint8, data []byte) {
		request := proto.Clone(requests[int(kind)%len(requests)].kind)
		text := bytes.Clone(data)
		if got, err := censusOf(request).JSON(text); err == nil && protojson.Unmarshal(text, request) == nil {
			if held := elementsIn(request.ProtoReflect()); held != got.Values+got.Messages {
				t.Errorf("JSON: %d elements, counted as %+v", held, got)
			}
		}
		if wire, got, err := censusOf(request).Protobuf(bytes.Clone(data)); err == nil && proto.Unmarshal(wire, request) == nil {
			if held := elementsIn(request.ProtoReflect()); held > got.Values+got.Messages {
				t.Errorf("protobuf: %d elements, counted as %+v", held, got)
			}
		}
	})
}

func elementsIn(message protoreflect.Message) (count int) {
	for field, value := range message.Range {
		switch {
		case field.IsMap():
			count += value.Map().Len()
		case field.IsList():
			count += value.List().Len()
			for i := 0; field.Message() != nil && i < value.List().Len(); i++ {
				count += elementsIn(value.List().Get(i).Message())
			}
		case field.Message() != nil:
			count += elementsIn(value.Message())
		}
	}
	return count
}
