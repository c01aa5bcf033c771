//go:build js

// Command arbiter-wasm is the WebAssembly of the npm package, which `make npm` builds.
package main

import "github.com/arbiter/arbiter/service/wasm"

func main() { wasm.Run() }
