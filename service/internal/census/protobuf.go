package census

import (
	"google.golang.org/protobuf/encoding/protowire"
	"google.golang.org/protobuf/reflect/protoreflect"
)

// Protobuf counts a request in protobuf's wire format. It returns what is left to decode once
// lists have been cut, which it does in place.
func (c *Census) Protobuf(wire []byte) ([]byte, Tally, error) {
	count := c.begin(len(wire))
	wire = count.wireMessage(c.root, wire)
	tally, err := count.end()
	return wire, tally, err
}

func (c *count) wireMessage(m *message, wire []byte) (kept []byte) {
	kept = wire[:0]
	var f *field
	for previous := protowire.Number(0); len(wire) > 0; {
		number, wireType, tagSize := protowire.ConsumeTag(wire)
		if tagSize < 0 {
			break
		}
		valueSize := protowire.ConsumeFieldValue(number, wireType, wire[tagSize:])
		if valueSize < 0 {
			break
		}
		whole, value := wire[:tagSize+valueSize], wire[tagSize:tagSize+valueSize]
		wire = wire[len(whole):]
		if number != previous {
			f, previous = m.byNumber[number], number
		}
		switch {
		case f == nil:
		case f.Effort && wireType == protowire.VarintType:
			effort, _ := protowire.ConsumeVarint(value)
			c.effort(float64(effort))
		case f.repeated && wireType == protowire.BytesType && isNumber(f.kind):
			c.packedNumbers(f, value)
		case f.repeated && !c.element(f):
			continue
		case f.inner != nil && wireType == protowire.BytesType:
			content, _ := protowire.ConsumeBytes(value)
			rest := c.wireMessage(f.inner, content)
			if f.repeated {
				c.closeLists(f.inner)
			}
			if len(rest) < len(content) {
				kept = protowire.AppendBytes(protowire.AppendTag(kept, number, wireType), rest)
				continue
			}
		}
		kept = append(kept, whole...)
	}
	return append(kept, wire...)
}

func isNumber(kind protoreflect.Kind) bool {
	return kind != protoreflect.StringKind && kind != protoreflect.BytesKind && kind != protoreflect.MessageKind
}

// packedNumbers counts varints by their last bytes.
func (c *count) packedNumbers(f *field, value []byte) {
	content, _ := protowire.ConsumeBytes(value)
	for _, b := range content {
		if b < 0x80 {
			c.element(f)
		}
	}
}
