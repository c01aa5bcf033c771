package pgn

// A machine is a finite automaton that reads a byte without a branch. Each byte
// has a row of successors, and a state is the shift that picks its own out of that.
type machine [256]state

type state uint64

const (
	stateBits        = 6
	stateMask        = 1<<stateBits - 1
	mostStates       = 64 / stateBits
	stopped    state = 0
)

func newMachine(successor func(from state, char byte) state) (m machine) {
	for char := range m {
		for from := state(stateBits); from < mostStates*stateBits; from += stateBits {
			m[char] |= successor(from, byte(char)) << from
		}
	}
	return m
}

// run reads text up to the byte that would stop the machine. It returns that byte's offset, and the state before it.
func (m *machine) run(text string, from state) (size int, last state) {
	rest := text
	for ; len(rest) > blockBytes; rest = rest[blockBytes:] {
		// Most of a file passes through here on one core.
		next := m.step(m.step(m.step(m.step(from, rest[0]), rest[1]), rest[2]), rest[3])
		if next = m.step(m.step(m.step(m.step(next, rest[4]), rest[5]), rest[6]), rest[7]); next&stateMask == stopped {
			break
		}
		from = next
	}
	for size = len(text) - len(rest); size < len(text) && m.step(from, text[size])&stateMask != stopped; size++ {
		from = m.step(from, text[size])
	}
	return size, from & stateMask
}

// step leaves other bits above the state. A shift ignores them at no cost.
func (m *machine) step(from state, char byte) state { return m[char] >> (from & stateMask) }
