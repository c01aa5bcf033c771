package server

import (
	"google.golang.org/grpc/mem"
	"google.golang.org/protobuf/encoding/protowire"
	"google.golang.org/protobuf/proto"

	arbiterv1 "github.com/arbiter/arbiter/api/arbiter/v1"
)

// Marshal writes a list of moves itself. Its hundreds of tiny strings would
// otherwise be a fifth of the call's cost. A test holds the bytes to protobuf's own.
func (c requestCodec) Marshal(message any) (mem.BufferSlice, error) {
	list, ok := message.(*arbiterv1.ListLegalMovesResponse)
	if !ok {
		return c.CodecV2.Marshal(message)
	}
	const usualBytes = 4 << 10
	pool := mem.DefaultBufferPool()
	buf := pool.Get(usualBytes)
	wire := (*buf)[:0]
	var scratch [128]byte
	for _, move := range list.GetLegalMoves() {
		wire = protowire.AppendBytes(append(wire, bytesTag(1)), appendMove(scratch[:0], move))
	}
	wire, err := proto.MarshalOptions{}.MarshalAppend(wire, &arbiterv1.ListLegalMovesResponse{State: list.GetState()})
	if err != nil {
		pool.Put(buf)
		return nil, err
	}
	*buf = wire
	return mem.BufferSlice{mem.NewBuffer(buf, pool)}, nil
}

func appendMove(wire []byte, move *arbiterv1.Move) []byte {
	wire = appendText(wire, 1, move.GetUci())
	wire = appendText(wire, 2, move.GetSan())
	if kind := move.GetKind(); kind != 0 {
		wire = protowire.AppendVarint(append(wire, 3<<3|byte(protowire.VarintType)), uint64(kind))
	}
	wire = appendText(wire, 4, move.GetPiece())
	wire = appendText(wire, 5, move.GetCaptured())
	wire = appendText(wire, 6, move.GetPromotion())
	wire = appendText(wire, 7, move.GetFromSquare())
	wire = appendText(wire, 8, move.GetToSquare())
	for _, square := range move.GetSquares() {
		wire = appendText(wire, 9, square)
	}
	return wire
}

// appendText appends a field, unless it is empty. The text of a move is a few ASCII characters, so its length fits one byte.
func appendText(wire []byte, field byte, text string) []byte {
	if text == "" {
		return wire
	}
	return append(append(wire, bytesTag(field), byte(len(text))), text...)
}

func bytesTag(field byte) byte { return field<<3 | byte(protowire.BytesType) }
