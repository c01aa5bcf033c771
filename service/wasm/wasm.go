//go:build js

// Package wasm offers the service's handlers to the JavaScript of the npm package.
package wasm

import (
	"syscall/js"

	"github.com/arbiter/arbiter/service/internal/device"
)

// Run never returns. api/js/src/engine.js starts the program in a global scope of its own, and finds there
// what Run sets. That is private to the two, and may change with any release.
//
// A call from JavaScript returns once every goroutine is at rest. So a handler may wait for other
// goroutines, but never for a timer, which would need the event loop.
func Run() {
	d := device.New()
	// One byte past the limit is enough to be refused.
	body := func(array js.Value) []byte {
		copied := make([]byte, min(array.Length(), d.MostBytes()+1))
		js.CopyBytesToGo(copied, array)
		return copied
	}
	var rpcs []any
	for _, name := range d.RPCs() {
		rpcs = append(rpcs, name)
	}
	js.Global().Set("device", map[string]any{
		"rpcs": rpcs,
		"call": js.FuncOf(func(_ js.Value, args []js.Value) any {
			return send(d.Call(args[0].String(), body(args[1]), args[2].String()))
		}),
		"fetch": js.FuncOf(func(_ js.Value, args []js.Value) any {
			return send(d.Fetch(args[0].String(), args[1].String(), body(args[2]), args[3].String()))
		}),
	})
	select {}
}

// send hands a reply to the scope in one call, as each crossing into JavaScript is slow.
func send(reply device.Reply) any {
	args := []any{reply.Status, string(reply.Body)}
	for name, value := range reply.Header {
		args = append(args, name, value)
	}
	js.Global().Call("reply", args...)
	return nil
}
