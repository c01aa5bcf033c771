package browsertest

import (
	"context"
	"encoding/json"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
)

// patience is how long anything may take. It is meant for a machine that is busy with other work.
const patience = 90 * time.Second

// object is a JSON object in a command.
type object = map[string]any

// A session is a WebDriver BiDi connection to a browser: https://w3c.github.io/webdriver-bidi/.
type session struct {
	socket  *websocket.Conn
	lastID  atomic.Int64
	waiting sync.Map // a command's id to the chan message that takes its answer
	loggers sync.Map // a tab to the func(string) that takes its errors
}

// A message is the answer to a command, or an event.
type message struct {
	ID             int64
	Result         json.RawMessage
	Error, Message string
	Params         struct {
		Level, Text string
		Source      struct{ Context string }
	}
}

func connect(address string) (*session, error) {
	socket, _, err := websocket.Dial(context.Background(), address, nil) //nolint:bodyclose // Dial closes it.
	if err != nil {
		return nil, err
	}
	socket.SetReadLimit(-1)
	s := &session{socket: socket}
	go s.listen()
	return s, nil
}

func (s *session) listen() {
	for {
		var m message
		if wsjson.Read(context.Background(), s.socket, &m) != nil {
			return
		}
		if answer, ok := s.waiting.LoadAndDelete(m.ID); ok {
			answer.(chan message) <- m
		} else if log, ok := s.loggers.Load(m.Params.Source.Context); ok && m.Params.Level == "error" {
			log.(func(string))(m.Params.Text)
		}
	}
}

// call sends a command, and reads its answer into result unless that is nil.
func (s *session) call(method string, params object, result any) error {
	ctx, cancel := context.WithTimeout(context.Background(), 2*patience)
	defer cancel()
	id, answer := s.lastID.Add(1), make(chan message, 1)
	s.waiting.Store(id, answer)
	if err := wsjson.Write(ctx, s.socket, object{"id": id, "method": method, "params": params}); err != nil {
		return fmt.Errorf("%s: %w", method, err)
	}
	select {
	case <-ctx.Done():
		return fmt.Errorf("%s: %w", method, ctx.Err())
	case m := <-answer:
		if m.Error != "" {
			return fmt.Errorf("%s: %s: %s", method, m.Error, m.Message)
		}
		if result == nil {
			return nil
		}
		return json.Unmarshal(m.Result, result)
	}
}
