package winnable

import (
	"bytes"
	"encoding/binary"
	"hash/maphash"

	"github.com/arbiter/arbiter/rules/internal/core"
)

// nodeID numbers the nodes of a table in the order in which they were added.
type nodeID int32

const noNode nodeID = -1

// node is a position, known by the move that first led to it.
type node struct {
	action   core.Action
	parent   nodeID
	keyAt    uint32 // where its key begins in its page
	keySize  uint16
	ply      uint16
	changed  bool // a blockade may hold here that did not in its parent
	expanded bool
}

// nodeBytes is what a node costs besides its key: itself, its slots, and its places in the frontier.
const nodeBytes = 24 + 16 + 4*queues + 4

// A table grows by pages, so that it never holds two copies of what it has.
const pageSize = 512

type page struct {
	nodes [pageSize]node
	keys  []byte
}

// table holds each position once. A hash only says where to look: positions are
// the same when their whole keys are, so no collision can hide one from the search.
type table struct {
	pages []*page
	slots []slot // open addressing, at most half full
	count int
	bytes int
	key   []byte // scratch space
}

// slot is empty if its hash is 0.
type slot struct {
	hash uint32
	id   nodeID
}

// The seed moves nodes among the slots, and has no bearing on any answer.
var seed = maphash.MakeSeed()

func (t *table) size() int { return t.count }

func (t *table) node(id nodeID) *node { return &t.pages[id/pageSize].nodes[id%pageSize] }

// add stores the node for a position, unless the position has one.
func (t *table) add(key core.Key, n node) (id nodeID, isNew bool) {
	if 2*t.count >= len(t.slots) {
		t.grow()
	}
	t.key = appendKey(t.key[:0], &key)
	hash, mask := uint32(maphash.Bytes(seed, t.key))|1<<31, uint32(len(t.slots)-1)
	at := hash & mask
	for ; t.slots[at].hash != 0; at = (at + 1) & mask {
		if s := t.slots[at]; s.hash == hash && bytes.Equal(t.keyOf(s.id), t.key) {
			return s.id, false
		}
	}
	id = nodeID(t.count)
	if id%pageSize == 0 {
		t.pages = append(t.pages, &page{keys: make([]byte, 0, pageSize*len(t.key))})
	}
	last := t.pages[id/pageSize]
	n.keyAt, n.keySize = uint32(len(last.keys)), uint16(len(t.key))
	last.nodes[id%pageSize], last.keys = n, append(last.keys, t.key...)
	t.slots[at] = slot{hash, id}
	t.count, t.bytes = t.count+1, t.bytes+nodeBytes+len(t.key)
	return id, true
}

func (t *table) keyOf(id nodeID) []byte {
	n := t.node(id)
	return t.pages[id/pageSize].keys[n.keyAt:][:n.keySize]
}

func (t *table) grow() {
	old := t.slots
	t.slots = make([]slot, max(2*len(old), 4*pageSize))
	mask := uint32(len(t.slots) - 1)
	for _, s := range old {
		if s.hash == 0 {
			continue
		}
		at := s.hash & mask
		for t.slots[at].hash != 0 {
			at = (at + 1) & mask
		}
		t.slots[at] = s
	}
}

// appendKey writes a key in few bytes, and no two keys alike: it leaves out
// the parts that are zero, and its first byte says which those are.
func appendKey(dst []byte, key *core.Key) []byte {
	const hasBoard, hasRights, hasRest = 2, 4, 8
	parts := len(dst)
	dst = append(dst, byte(key.Turn), byte(key.EnPassant))
	if key.Board != [4]uint64{} {
		dst[parts] |= hasBoard
		for _, word := range &key.Board {
			dst = binary.LittleEndian.AppendUint64(dst, word)
		}
	}
	if key.Rights != 0 {
		dst[parts] |= hasRights
		dst = binary.LittleEndian.AppendUint64(dst, key.Rights)
	}
	if key.Promoted != 0 || key.Hands != [2][8]uint8{} || key.Checks != [2]uint8{} {
		dst[parts] |= hasRest
		dst = binary.AppendUvarint(dst, key.Promoted)
		dst = append(append(append(dst, key.Hands[0][:]...), key.Hands[1][:]...), key.Checks[:]...)
	}
	return append(dst, key.Packed...)
}
